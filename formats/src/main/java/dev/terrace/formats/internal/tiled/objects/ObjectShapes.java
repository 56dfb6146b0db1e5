package dev.terrace.formats.internal.tiled.objects;

import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.formats.internal.tiled.geometry.Figure;
import dev.terrace.formats.internal.tiled.geometry.Plane;
import dev.terrace.formats.internal.tiled.geometry.Site;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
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
    private final Site site;
    private final AffineTransform toPixels;
    private final AffineTransform pixelsToSubunits;

    ObjectShapes(Site site) {
        this.site = site;
        this.toPixels = site.own().objectToPixels();
        this.pixelsToSubunits = Plane.inverse(site.level().subunitsToPixels());
    }

    /** Where an object that shows no tile is. */
    Placement outline(Element object, @Nullable Element form, Host host) {
        double degrees = object.real("rotation", 0);
        Figure figure = Figure.of(object, form);
        if (figure.points().isEmpty()) {
            return place(object, host, new Shape.Spot(), degrees);
        }
        // Tiled turns a shape on the screen, so on most grids only its turned outline is the same shape.
        boolean keepsForm = (site.level().keepsAngles() && site.own().keepsAngles())
                || (degrees == 0
                        && site.own().grid().layout().equals(site.level().grid().layout()));
        AffineTransform transform = Plane.chain(toPixels, Figure.turn(keepsForm ? 0 : degrees), pixelsToSubunits);
        String tag = form == null ? "" : form.tag();
        if (!keepsForm || tag.startsWith("poly") || tag.equals("capsule")) {
            List<Point> points = figure.mapped(transform).points().stream()
                    .map(Plane::rounded)
                    .toList();
            return place(object, host, new Shape.Outline(points, figure.closed()), keepsForm ? degrees : 0);
        }
        Shape.Box box = box(transform, 0, 0, object.real("width", 0), object.real("height", 0));
        return place(object, host, tag.equals("ellipse") ? new Shape.Ellipse(box.min(), box.max()) : box, degrees);
    }

    /** Where an object's tile is stretched over. Its tileset says which point of that box is the anchor. */
    Placement tileBox(Element object, GidTable.Placed tile, Host host) {
        Frame picture = tile.tileset().still(tile.id());
        PixelSize cell = site.own().grid().cell();
        double widthPx = sideOf(object, "width", picture == null ? cell.widthPx() : picture.widthPx());
        double heightPx = sideOf(object, "height", picture == null ? cell.heightPx() : picture.heightPx());
        String stated = tile.tileset().source().string("objectalignment");
        String usual = site.own().isIsometric() ? "bottom" : "bottomleft";
        String alignment = stated.isEmpty() || stated.equals("unspecified") ? usual : stated;
        double shareLeft = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        double shareAbove = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        Shape box = box(
                Plane.inverse(site.level().boxToPixels()),
                -shareLeft * widthPx,
                -shareAbove * heightPx,
                widthPx,
                heightPx);
        return place(object, host, box, object.real("rotation", 0));
    }

    private Placement place(Element object, Host host, Shape shape, double degrees) {
        Point2D at = toPixels.transform(new Point2D.Double(object.real("x", 0), object.real("y", 0)), null);
        Point anchor = site.level()
                .pointAt(at.getX() + site.xPx() + host.offsetXPx(), at.getY() + site.yPx() + host.offsetYPx());
        return new Placement(host.z(), host.layer().id(), anchor, shape, degrees);
    }

    private static double sideOf(Element object, String name, int pictureSidePx) {
        double sidePx = object.real(name, 0);
        return sidePx == 0 ? pictureSidePx : sidePx;
    }

    private static Shape.Box box(AffineTransform toSubunits, double xPx, double yPx, double widthPx, double heightPx) {
        Point2D min = new Point2D.Double(xPx + Math.min(0, widthPx), yPx + Math.min(0, heightPx));
        Point2D max = new Point2D.Double(xPx + Math.max(0, widthPx), yPx + Math.max(0, heightPx));
        return new Shape.Box(
                Plane.rounded(toSubunits.transform(min, null)), Plane.rounded(toSubunits.transform(max, null)));
    }
}
