package dev.terrace.world.internal.tilewall;

import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layout;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileShape;
import dev.terrace.world.tile.TileType;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a tile's collision shapes where its picture is drawn: scaled, flipped, turned and offset with it. */
public record ShapeProjection(List<TileShape> shapes, Picture picture) {
    /** Shapes are drawn by hand, so one that leaves its cell by this much still counts as within it. */
    private static final double OVERHANG_CELLS = 0.125;

    /** A shape in its place, in pixels. */
    public record Projected(List<Point2D> points, boolean closed) {
        Projected mapped(AffineTransform transform) {
            return new Projected(
                    points.stream()
                            .map(point -> transform.transform(point, null))
                            .toList(),
                    closed);
        }
    }

    /** Returns null for a type that has no shapes. */
    public static @Nullable ShapeProjection of(@Nullable TileType type) {
        return type == null || type.picture() == null || type.traits().shapes().isEmpty()
                ? null
                : new ShapeProjection(type.traits().shapes(), type.picture());
    }

    /** The shapes of a placed tile, in pixels from the corner that its picture is aligned to. */
    public List<Projected> inCell(Tile tile, Grid grid) {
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
    List<Projected> inBox(Tile tile, Rectangle2D box) {
        return drawn(tile, box.getWidth(), box.getHeight(), false, 0, box.getCenterX(), box.getCenterY());
    }

    /** Whether the shapes lie within the tile's cell, also when it is mirrored. */
    public boolean staysInCell(Grid grid) {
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
                .flatMap(shape -> shape.points().stream())
                .allMatch(near::contains);
    }

    /** A clockwise rotation on the screen. It uses StrictMath, so that every machine gets the same result. */
    public static AffineTransform turn(double degrees) {
        double sin = StrictMath.sin(StrictMath.toRadians(degrees));
        double cos = StrictMath.cos(StrictMath.toRadians(degrees));
        return new AffineTransform(cos, sin, -sin, cos, 0, 0);
    }

    private List<Projected> drawn(
            Tile tile, double width, double height, boolean swapped, double degrees, double middleX, double middleY) {
        Frame frame = picture.frames().get(0);
        double scaleX = width / frame.widthPx();
        double scaleY = height / frame.heightPx();
        double even = Math.min(scaleX, scaleY);
        // Each step that is added to a transform is applied before those that it has.
        AffineTransform transform = AffineTransform.getTranslateInstance(
                middleX + tile.offsetXPx() + picture.offsetXPx() * scaleX,
                middleY + tile.offsetYPx() + picture.offsetYPx() * scaleY);
        transform.concatenate(turn(degrees));
        transform.scale(
                (tile.flips() & Tile.FLIP_HORIZONTAL) == 0 ? 1 : -1, (tile.flips() & Tile.FLIP_VERTICAL) == 0 ? 1 : -1);
        if (swapped) {
            transform.concatenate(new AffineTransform(0, 1, 1, 0, 0, 0));
        }
        transform.scale(picture.keepsAspect() ? even : scaleX, picture.keepsAspect() ? even : scaleY);
        transform.translate(-frame.widthPx() / 2.0, -frame.heightPx() / 2.0);
        return shapes.stream()
                .map(shape -> new Projected(
                                shape.vertices().stream()
                                        .<Point2D>map(vertex -> new Point2D.Double(vertex.xPx(), vertex.yPx()))
                                        .toList(),
                                shape.closed())
                        .mapped(transform))
                .toList();
    }
}
