package dev.terrace.formats.internal.tiled.objects;

import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.geometry.ShapeOutline;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.world.internal.tilewall.ShapeProjection;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the pixels of one map's objects into exact places and shapes. */
final class ObjectShapes {
    private final PositionedMap positioned;
    private final AffineTransform toPixels;
    private final AffineTransform pixelsToSubunits;

    ObjectShapes(PositionedMap positioned) {
        this.positioned = positioned;
        this.toPixels = positioned.own().objectToPixels();
        this.pixelsToSubunits = GridCoordinates.inverse(positioned.level().subunitsToPixels());
    }

    /** The placement of an object that shows no tile. */
    Placement outline(TiledElement object, @Nullable TiledElement form, TargetLayer target) {
        double degrees = object.real("rotation", 0);
        ShapeOutline outline = ShapeOutline.of(object, form);
        if (outline.points().isEmpty()) {
            return place(object, target, new Shape.Spot(), degrees);
        }
        // Tiled rotates a shape in screen space. On most grids that distorts it in subunits, so it is stored as a
        // rotated outline.
        boolean keepsForm =
                (positioned.level().keepsAngles() && positioned.own().keepsAngles())
                        || (degrees == 0
                                && positioned
                                        .own()
                                        .grid()
                                        .layout()
                                        .equals(positioned.level().grid().layout()));
        AffineTransform transform =
                GridCoordinates.chain(toPixels, ShapeProjection.turn(keepsForm ? 0 : degrees), pixelsToSubunits);
        String tag = form == null ? "" : form.tag();
        if (!keepsForm || tag.startsWith("poly") || tag.equals("capsule")) {
            List<Point> points = outline.mapped(transform).points().stream()
                    .map(GridCoordinates::rounded)
                    .toList();
            return place(object, target, new Shape.Outline(points, outline.closed()), keepsForm ? degrees : 0);
        }
        Shape.Box box = box(transform, 0, 0, object.real("width", 0), object.real("height", 0));
        return place(object, target, tag.equals("ellipse") ? new Shape.Ellipse(box.min(), box.max()) : box, degrees);
    }

    /**
     * The placement of an object that shows a tile, which is the box that the tile is stretched over. The tileset says
     * which point of that box is the anchor.
     */
    Placement tileBox(TiledElement object, GidTable.Placed tile, TargetLayer target) {
        Frame picture = tile.tileset().still(tile.id());
        PixelSize cell = positioned.own().grid().cell();
        double widthPx = sideOf(object, "width", picture == null ? cell.widthPx() : picture.widthPx());
        double heightPx = sideOf(object, "height", picture == null ? cell.heightPx() : picture.heightPx());
        String stated = tile.tileset().source().string("objectalignment");
        String usual = positioned.own().isIsometric() ? "bottom" : "bottomleft";
        String alignment = stated.isEmpty() || stated.equals("unspecified") ? usual : stated;
        double shareLeft = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double shareAbove = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        Shape box = box(
                GridCoordinates.inverse(positioned.level().boxToPixels()),
                -shareLeft * widthPx,
                -shareAbove * heightPx,
                widthPx,
                heightPx);
        return place(object, target, box, object.real("rotation", 0));
    }

    private Placement place(TiledElement object, TargetLayer target, Shape shape, double degrees) {
        Point2D at = toPixels.transform(new Point2D.Double(object.real("x", 0), object.real("y", 0)), null);
        Point anchor = positioned
                .level()
                .pointAt(
                        at.getX() + positioned.xPx() + target.offsetXPx(),
                        at.getY() + positioned.yPx() + target.offsetYPx());
        return new Placement(target.z(), target.layer().id(), anchor, shape, degrees);
    }

    private static double sideOf(TiledElement object, String name, int pictureSidePx) {
        double sidePx = object.real(name, 0);
        return sidePx == 0 ? pictureSidePx : sidePx;
    }

    private static Shape.Box box(AffineTransform toSubunits, double xPx, double yPx, double widthPx, double heightPx) {
        Point2D min = new Point2D.Double(xPx + Math.min(0, widthPx), yPx + Math.min(0, heightPx));
        Point2D max = new Point2D.Double(xPx + Math.max(0, widthPx), yPx + Math.max(0, heightPx));
        return new Shape.Box(
                GridCoordinates.rounded(toSubunits.transform(min, null)),
                GridCoordinates.rounded(toSubunits.transform(max, null)));
    }
}
