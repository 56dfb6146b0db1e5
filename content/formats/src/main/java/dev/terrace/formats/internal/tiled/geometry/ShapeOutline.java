package dev.terrace.formats.internal.tiled.geometry;

import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Any of Tiled's shapes as a polygon if closed, and otherwise as a line through its points. */
public record ShapeOutline(List<Point2D> points, boolean closed) {
    private static final Set<String> FORM_TAGS = Set.of("point", "ellipse", "capsule", "polygon", "polyline", "text");
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[,\\s]+");
    private static final int STEPS_PER_QUARTER = 4;

    /** The child of an object that gives its shape, or null for a rectangle. */
    public static @Nullable TiledElement formOf(TiledElement object) {
        return object.children().stream()
                .filter(child -> FORM_TAGS.contains(child.tag()))
                .findFirst()
                .orElse(null);
    }

    /** An object's shape, in pixels from its anchor and before rotation. A point has no points. */
    public static ShapeOutline of(TiledElement object, @Nullable TiledElement form) {
        String tag = form == null ? "" : form.tag();
        if (form != null && tag.startsWith("poly")) {
            return new ShapeOutline(pointsOf(form), tag.equals("polygon"));
        }
        double width = object.real("width", 0);
        double height = object.real("height", 0);
        if (tag.equals("point") || (width == 0 && height == 0)) {
            return new ShapeOutline(List.of(), false);
        }
        double radius = Math.min(Math.abs(width), Math.abs(height)) / 2;
        return switch (tag) {
            case "ellipse" -> rounded(width, height, width / 2, height / 2);
            case "capsule" -> rounded(width, height, Math.copySign(radius, width), Math.copySign(radius, height));
            default ->
                new ShapeOutline(
                        List.of(
                                new Point2D.Double(),
                                new Point2D.Double(width, 0),
                                new Point2D.Double(width, height),
                                new Point2D.Double(0, height)),
                        true);
        };
    }

    public ShapeOutline moved(double dx, double dy) {
        return mapped(AffineTransform.getTranslateInstance(dx, dy));
    }

    public ShapeOutline mapped(AffineTransform transform) {
        return new ShapeOutline(
                points.stream().map(point -> transform.transform(point, null)).toList(), closed);
    }

    public Path2D path() {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (Point2D point : points) {
            if (path.getCurrentPoint() == null) {
                path.moveTo(point.getX(), point.getY());
            } else {
                path.lineTo(point.getX(), point.getY());
            }
        }
        return path;
    }

    /** A rectangle whose corners are quarters of an ellipse. */
    private static ShapeOutline rounded(double width, double height, double radiusX, double radiusY) {
        List<Point2D> points = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double centreX = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double centreY = quarter < 2 ? height - radiusY : radiusY;
            for (int step = 0; step <= STEPS_PER_QUARTER; step++) {
                double radians = (quarter + (double) step / STEPS_PER_QUARTER) * Math.PI / 2;
                Point2D point = new Point2D.Double(
                        centreX + radiusX * StrictMath.cos(radians), centreY + radiusY * StrictMath.sin(radians));
                if (points.stream().allMatch(earlier -> earlier.distance(point) > 1e-6)) {
                    points.add(point);
                }
            }
        }
        return new ShapeOutline(points, true);
    }

    private static List<Point2D> pointsOf(TiledElement form) {
        double[] numbers = BETWEEN_NUMBERS
                .splitAsStream(form.string("points"))
                .filter(number -> !number.isEmpty())
                .limit(2L * FormatLimits.MAX_SHAPE_POINTS + 1)
                .mapToDouble(number -> form.number("points", number))
                .toArray();
        if (numbers.length > 2 * FormatLimits.MAX_SHAPE_POINTS) {
            throw form.fault("a " + form.tag() + " has more points than the limit of " + FormatLimits.MAX_SHAPE_POINTS);
        }
        if (numbers.length % 2 != 0) {
            throw form.invalid("points", "pairs of x,y");
        }
        return IntStream.range(0, numbers.length / 2)
                .<Point2D>mapToObj(i -> new Point2D.Double(numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }
}
