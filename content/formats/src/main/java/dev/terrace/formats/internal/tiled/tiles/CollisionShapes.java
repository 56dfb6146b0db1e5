package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.source.ImportMemory;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.geometry.ShapeOutline;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.grid.GridGeometry;
import dev.terrace.world.internal.tilewall.ShapeProjection;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileShape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the collision shapes of a tile, and measures how much of its cell they cover. */
final class CollisionShapes {
    private static final int SAMPLES_PER_SIDE = 16;

    /**
     * Shapes that cover this share of a cell count as filling it, since they are drawn by hand and are rarely exact.
     */
    private static final double FULL_SHARE = 0.9;

    /** A vertex is held as an object, and several times more as bytes while its map and its tileset are stored. */
    private static final int HEAP_BYTES_PER_VERTEX = 120;

    private CollisionShapes() {}

    /** Those of a tile's shapes that could block. */
    static List<TileShape> of(TiledElement tileset, TiledElement tile, Picture picture, ImportMemory memory) {
        AffineTransform toPicture =
                toPicture(tileset.child("grid"), picture.frames().get(0).heightPx());
        List<TileShape> shapes = new ArrayList<>();
        for (TiledElement group : tile.children("objectgroup")) {
            for (TiledElement object : group.children("object")) {
                ShapeOutline outline = ShapeOutline.of(object, ShapeOutline.formOf(object));
                if (outline.points().size() > 1) {
                    memory.hold(
                            tile.file(),
                            (long) HEAP_BYTES_PER_VERTEX * outline.points().size());
                    shapes.add(new TileShape(
                            placed(outline, object, toPicture).points().stream()
                                    .map(point -> new TileShape.Vertex(point.getX(), point.getY()))
                                    .toList(),
                            outline.closed()));
                }
            }
        }
        return shapes;
    }

    /** Whether the shapes cover their cell and stay within it. */
    static boolean fillCell(ShapeProjection shapes, Grid grid) {
        return shapes.staysInCell(grid) && coveredShare(shapes, grid) >= FULL_SHARE;
    }

    /** How much of its cell the shapes cover, from 0 to 1. */
    static double coveredShare(ShapeProjection shapes, Grid grid) {
        GridGeometry lattice = GridGeometry.of(grid);
        List<Path2D> paths = shapes.inCell(Tile.of("any"), grid).stream()
                .filter(ShapeProjection.Projected::closed)
                .map(shape -> new ShapeOutline(shape.points(), true).path())
                .toList();
        int inCell = 0;
        int covered = 0;
        for (int sample = 0; sample < SAMPLES_PER_SIDE * SAMPLES_PER_SIDE; sample++) {
            double x = (sample % SAMPLES_PER_SIDE + 0.5)
                    / SAMPLES_PER_SIDE
                    * grid.cell().widthPx();
            double y = -(Math.floorDiv(sample, SAMPLES_PER_SIDE) + 0.5)
                    / SAMPLES_PER_SIDE
                    * grid.cell().heightPx();
            double xPx = lattice.pictureLeftPx(0, 0) + x;
            double yPx = lattice.pictureBottomPx(0, 0) + y;
            if (lattice.columnAt(xPx, yPx) == 0 && lattice.rowAt(xPx, yPx) == 0) {
                inCell++;
                covered += paths.stream().anyMatch(path -> path.contains(x, y)) ? 1 : 0;
            }
        }
        return covered / Math.max(1.0, inCell);
    }

    /**
     * Moves a shape to its object's position and rotates it. Tiled rotates in screen space, about the object's anchor.
     */
    private static ShapeOutline placed(ShapeOutline outline, TiledElement object, AffineTransform toPicture) {
        double[] anchor = {object.real("x", 0), object.real("y", 0)};
        ShapeOutline shown = outline.moved(anchor[0], anchor[1]).mapped(toPicture);
        toPicture.transform(anchor, 0, anchor, 0, 1);
        return shown.moved(-anchor[0], -anchor[1])
                .mapped(ShapeProjection.turn(object.real("rotation", 0)))
                .moved(anchor[0], anchor[1]);
    }

    /**
     * The transform from a tile's object coordinates to its picture. With an isometric grid, shapes lie on the diamond
     * at the foot of the picture.
     */
    private static AffineTransform toPicture(@Nullable TiledElement grid, int pictureHeightPx) {
        if (grid == null || !grid.string("orientation").equals("isometric")) {
            return new AffineTransform();
        }
        int widthPx = grid.integer("width", 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        int heightPx = grid.integer("height", 1, WorldLimits.MAX_IMAGE_SIDE_PX);
        return GridCoordinates.chain(
                new GridCoordinates(Grid.of(widthPx, heightPx).withLayout(new Layout.Isometric())).objectToPixels(),
                AffineTransform.getTranslateInstance(widthPx / 2.0, pictureHeightPx - heightPx));
    }
}
