package dev.terrace.formats.internal.tiled.export;

import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.RoleProperties;
import dev.terrace.formats.internal.convention.Solidity;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.tiled.geometry.GridCoordinates;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.world.internal.tilewall.ShapeProjection;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.TileTypes;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes objects. Tiled anchors each kind at a point of its own, so an anchor may move while its object stays. */
final class ObjectWriter {
    private final XmlWriter xml;
    private final GridCoordinates coordinates;
    private final TileTypes types;
    private final TilesetWriter tilesets;
    private final ReportNotes omitted;
    private final AffineTransform pixelsToObject;
    private final AffineTransform subunitsToObject;

    ObjectWriter(
            XmlWriter xml, GridCoordinates coordinates, TileTypes types, TilesetWriter tilesets, ReportNotes omitted) {
        this.xml = xml;
        this.coordinates = coordinates;
        this.types = types;
        this.tilesets = tilesets;
        this.omitted = omitted;
        this.pixelsToObject = GridCoordinates.inverse(coordinates.objectToPixels());
        this.subunitsToObject = GridCoordinates.chain(coordinates.subunitsToPixels(), pixelsToObject);
    }

    void write(MapObject object, Layer layer) {
        XmlTag tag = new XmlTag("object")
                .with("id", object.id())
                .with("name", object.name(), "")
                .with("type", object.kind(), "");
        XmlTag form = null;
        if (object.tile() != null) {
            addTile(tag, object.placement(), object.tile());
            if (!(object.placement().shape() instanceof Shape.Box)) {
                omitted.add("the shapes of objects that show a tile, which become rectangles", "object " + object.id());
            }
        } else {
            form = addShape(tag, object.placement());
            if (object.placement().rotationDegrees() != 0
                    && !coordinates.keepsAngles()
                    && !(object.placement().shape() instanceof Shape.Spot)) {
                omitted.add("the exact turn of shapes on cells that are not square", "object " + object.id());
            }
        }
        // An invisible wall is written as visible, so that it can be edited in Tiled.
        boolean shown = object.visible() || object.role() instanceof Role.Wall;
        tag.with("rotation", object.placement().rotationDegrees(), 0).with("visible", shown ? 1 : 0, 1);
        Optional<XmlTag> child = Optional.ofNullable(form);
        Map<String, Property> properties = RoleProperties.of(object, layer);
        TileType type = object.tile() == null ? null : types.find(object.tile().type());
        if (type != null
                && (type.traits().solid()
                        || Solidity.of(object.kind(), object.properties(), RuleMatcher.none()) != null)) {
            properties.put(LayerMeaning.EXACT, new Property.Flag(true));
        }
        xml.element(tag, () -> {
            xml.properties(properties);
            child.ifPresent(xml::element);
        });
    }

    private void addTile(XmlTag tag, Placement place, Tile tile) {
        Rectangle2D boxPx = boxOf(place.shape(), types.find(tile.type()));
        tag.with("gid", Integer.toUnsignedString(tilesets.gidOf(tile.type()) | tile.flips() << GidTable.FLIPS_SHIFT));
        addAnchor(
                tag,
                place,
                new Point2D.Double(
                        (coordinates.isIsometric() ? boxPx.getCenterX() : boxPx.getMinX()) + tile.offsetXPx(),
                        boxPx.getMaxY() + tile.offsetYPx()));
        tag.with("width", boxPx.getWidth())
                .with("height", boxPx.getHeight())
                .with("opacity", (double) tile.alpha() / Tile.FULL_ALPHA, 1);
    }

    /** Where a tile is drawn, in pixels from its object's anchor. */
    private Rectangle2D boxOf(Shape shape, @Nullable TileType type) {
        if (shape instanceof Shape.Box box) {
            return coordinates.inPixels(box);
        }
        if (shape instanceof Shape.Ellipse ellipse) {
            return coordinates.inPixels(new Shape.Box(ellipse.min(), ellipse.max()));
        }
        Optional<Frame> frame = Optional.ofNullable(type)
                .flatMap(known -> ExportedTileset.framesOf(known).stream().findFirst());
        int heightPx =
                frame.map(Frame::heightPx).orElse(coordinates.grid().cell().heightPx());
        return new Rectangle2D.Double(
                0,
                -heightPx,
                frame.map(Frame::widthPx).orElse(coordinates.grid().cell().widthPx()),
                heightPx);
    }

    /** Returns the child that gives the shape, or null for a rectangle. */
    private @Nullable XmlTag addShape(XmlTag tag, Placement place) {
        if (place.shape() instanceof Shape.Box box) {
            addBox(tag, place, box.min(), box.max());
            return null;
        }
        if (place.shape() instanceof Shape.Ellipse ellipse) {
            addBox(tag, place, ellipse.min(), ellipse.max());
            return new XmlTag("ellipse");
        }
        addAnchor(tag, place, new Point2D.Double());
        if (place.shape() instanceof Shape.Outline outline) {
            return new XmlTag(outline.closed() ? "polygon" : "polyline")
                    .with(
                            "points",
                            outline.points().stream()
                                    .map(point -> subunitsToObject.transform(GridCoordinates.exact(point), null))
                                    .map(point -> XmlTag.number(point.getX()) + "," + XmlTag.number(point.getY()))
                                    .collect(Collectors.joining(" ")));
        }
        return new XmlTag("point");
    }

    private void addBox(XmlTag tag, Placement place, Point min, Point max) {
        addAnchor(tag, place, coordinates.subunitsToPixels().transform(GridCoordinates.exact(min), null));
        Point2D size = subunitsToObject.transform(
                GridCoordinates.exact(new Point(max.x() - min.x(), max.y() - min.y())), null);
        tag.with("width", size.getX()).with("height", size.getY());
    }

    private void addAnchor(XmlTag tag, Placement place, Point2D fromOwnAnchorPx) {
        Point2D ownPx = coordinates.pixelAt(place.anchor());
        Point2D at = GridCoordinates.chain(
                        ShapeProjection.turn(place.rotationDegrees()),
                        AffineTransform.getTranslateInstance(ownPx.getX(), ownPx.getY()),
                        pixelsToObject)
                .transform(fromOwnAnchorPx, null);
        tag.with("x", at.getX()).with("y", at.getY());
    }
}
