package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the pixels of Tiled's objects into exact places and shapes. */
final class ObjectShapes {
    private static final Set<String> TAGS = Set.of("point", "ellipse", "capsule", "polygon", "polyline", "text");
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[,\\s]+");
    private static final double MAX_SUBUNITS = (double) WorldLimits.MAX_COORDINATE_CELLS * Point.SUBUNITS_PER_CELL;

    private final PixelSize cell;

    ObjectShapes(PixelSize cell) {
        this.cell = cell;
    }

    /** The child of an object that gives its shape, or null for a rectangle. */
    static @Nullable Element formOf(Element object) {
        return object.children().stream()
                .filter(child -> TAGS.contains(child.tag()))
                .findFirst()
                .orElse(null);
    }

    Point point(double xPx, double yPx) {
        double x = xPx * Point.SUBUNITS_PER_CELL / cell.widthPx();
        double y = yPx * Point.SUBUNITS_PER_CELL / cell.heightPx();
        if (Math.max(Math.abs(x), Math.abs(y)) > MAX_SUBUNITS) {
            throw new TerraceException(
                    "an object reaches past the limit of " + WorldLimits.MAX_COORDINATE_CELLS + " cells");
        }
        return new Point(Math.round(x), Math.round(y));
    }

    /** The shape of an object that shows no tile. */
    Shape outline(Element object, @Nullable Element form) {
        String tag = form == null ? "" : form.tag();
        if (form != null && tag.startsWith("poly")) {
            return new Shape.Outline(pointsOf(form), tag.equals("polygon"));
        }
        Shape.Box box = box(0, 0, object.real("width", 0), object.real("height", 0));
        if (tag.equals("point") || box.min().equals(box.max())) {
            return new Shape.Spot();
        }
        return tag.equals("ellipse") || tag.equals("capsule") ? new Shape.Ellipse(box.min(), box.max()) : box;
    }

    /** The box that an object's tile is stretched over. Its tileset says which point of that is the anchor. */
    Shape tileBox(Element object, GidTable.Placed tile) {
        Frame picture = tile.tileset().pictures().still(tile.id());
        double widthPx = sideOf(object, "width", picture == null ? cell.widthPx() : picture.widthPx());
        double heightPx = sideOf(object, "height", picture == null ? cell.heightPx() : picture.heightPx());
        String stated = tile.tileset().source().string("objectalignment");
        String alignment = stated.isEmpty() || stated.equals("unspecified") ? "bottomleft" : stated;
        double shareLeft = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double shareAbove = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        return box(-shareLeft * widthPx, -shareAbove * heightPx, widthPx, heightPx);
    }

    private static double sideOf(Element object, String name, int pictureSidePx) {
        double sidePx = object.real(name, 0);
        return sidePx == 0 ? pictureSidePx : sidePx;
    }

    private Shape.Box box(double xPx, double yPx, double widthPx, double heightPx) {
        return new Shape.Box(
                point(xPx + Math.min(0, widthPx), yPx + Math.min(0, heightPx)),
                point(xPx + Math.max(0, widthPx), yPx + Math.max(0, heightPx)));
    }

    private List<Point> pointsOf(Element form) {
        double[] numbers = BETWEEN_NUMBERS
                .splitAsStream(form.string("points"))
                .filter(number -> !number.isEmpty())
                .mapToDouble(number -> form.number("points", number))
                .toArray();
        if (numbers.length % 2 != 0) {
            throw form.invalid("points", "pairs of x,y");
        }
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> point(numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }
}
