package dev.terrace.formats.internal.tiled.tiles;

import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.geometry.ShapeOutline;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.grid.GridGeometry;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The collision shapes of one tile, in pixels from the top-left corner of its picture. */
public record CollisionShapes(List<ShapeOutline> outlines, Picture picture) {
    private static final int SAMPLES_PER_SIDE = 16;

    /**
     * Shapes that cover this share of a cell count as filling it, since they are drawn by hand and are rarely exact.
     */
    private static final double FULL_SHARE = 0.9;

    private static final double OVERHANG_CELLS = 0.125;

    /** Reads a tile's collision shapes, or returns null if it has none that could block. */
    static @Nullable CollisionShapes of(TiledElement tileset, TiledElement tile, Picture picture) {
        AffineTransform toPicture =
                toPicture(tileset.child("grid"), picture.frames().get(0).heightPx());
        List<ShapeOutline> outlines = new ArrayList<>();
        for (TiledElement group : tile.children("objectgroup")) {
            for (TiledElement object : group.children("object")) {
                ShapeOutline outline = ShapeOutline.of(object, ShapeOutline.formOf(object));
                if (outline.points().size() > 1) {
                    outlines.add(placed(outline, object, toPicture));
                }
            }
        }
        return outlines.isEmpty() ? null : new CollisionShapes(outlines, picture);
    }

    /** The shapes of a placed tile, in pixels from the corner that its picture is aligned to. */
    public List<ShapeOutline> inCell(Tile tile, Grid grid) {
        Frame frame = picture.frames().get(0);
        double width = picture.fitsGrid() ? grid.cell().widthPx() : frame.widthPx();
        double height = picture.fitsGrid() ? grid.cell().heightPx() : frame.heightPx();
        boolean hexagonal = grid.layout() instanceof Layout.Hexagonal;
        boolean swapped = !hexagonal && (tile.flips() & Tile.FLIP_DIAGONAL) != 0;
        double degrees = hexagonal
                ? 60 * Integer.signum(tile.flips() & Tile.FLIP_DIAGONAL) + 120 * (tile.flips() & Tile.TURN_120_DEGREES)
                : 0;
        return drawn(
                tile, width, height, swapped, degrees, (swapped ? height : width) / 2, -(swapped ? width : height) / 2);
    }

    /** The shapes of an object's tile that is stretched over a box. */
    public List<ShapeOutline> inBox(Tile tile, Rectangle2D box) {
        return drawn(tile, box.getWidth(), box.getHeight(), false, 0, box.getCenterX(), box.getCenterY());
    }

    /** Whether the shapes lie within the tile's cell, also when it is mirrored. */
    boolean staysInCell(Grid grid) {
        double width = grid.cell().widthPx();
        double height = grid.cell().heightPx();
        Rectangle2D near = new Rectangle2D.Double(
                -OVERHANG_CELLS * width,
                -(1 + OVERHANG_CELLS) * height,
                (1 + 2 * OVERHANG_CELLS) * width,
                (1 + 2 * OVERHANG_CELLS) * height);
        return IntStream.of(0, Tile.FLIP_HORIZONTAL)
                .mapToObj(flips -> inCell(Tile.of("any", flips), grid))
                .flatMap(List::stream)
                .flatMap(outline -> outline.points().stream())
                .allMatch(near::contains);
    }

    boolean fillsCell(Grid grid) {
        return coveredShare(grid) >= FULL_SHARE;
    }

    /** How much of its cell the shapes cover, from 0 to 1. */
    double coveredShare(Grid grid) {
        GridGeometry lattice = GridGeometry.of(grid);
        List<Path2D> paths = inCell(Tile.of("any"), grid).stream()
                .filter(ShapeOutline::closed)
                .map(ShapeOutline::path)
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

    private List<ShapeOutline> drawn(
            Tile tile, double width, double height, boolean swapped, double degrees, double middleX, double middleY) {
        Frame frame = picture.frames().get(0);
        double scaleX = width / frame.widthPx();
        double scaleY = height / frame.heightPx();
        double even = Math.min(scaleX, scaleY);
        AffineTransform transform = GridCoordinates.chain(
                AffineTransform.getTranslateInstance(-frame.widthPx() / 2.0, -frame.heightPx() / 2.0),
                picture.keepsAspect()
                        ? AffineTransform.getScaleInstance(even, even)
                        : AffineTransform.getScaleInstance(scaleX, scaleY),
                swapped ? new AffineTransform(0, 1, 1, 0, 0, 0) : new AffineTransform(),
                AffineTransform.getScaleInstance(
                        (tile.flips() & Tile.FLIP_HORIZONTAL) == 0 ? 1 : -1,
                        (tile.flips() & Tile.FLIP_VERTICAL) == 0 ? 1 : -1),
                ShapeOutline.turn(degrees),
                AffineTransform.getTranslateInstance(
                        middleX + tile.offsetXPx() + picture.offsetXPx() * scaleX,
                        middleY + tile.offsetYPx() + picture.offsetYPx() * scaleY));
        return outlines.stream().map(outline -> outline.mapped(transform)).toList();
    }

    /**
     * Moves a shape to its object's position and rotates it. Tiled rotates in screen space, about the object's anchor.
     */
    private static ShapeOutline placed(ShapeOutline outline, TiledElement object, AffineTransform toPicture) {
        double[] anchor = {object.real("x", 0), object.real("y", 0)};
        ShapeOutline shown = outline.moved(anchor[0], anchor[1]).mapped(toPicture);
        toPicture.transform(anchor, 0, anchor, 0, 1);
        return shown.moved(-anchor[0], -anchor[1])
                .mapped(ShapeOutline.turn(object.real("rotation", 0)))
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
