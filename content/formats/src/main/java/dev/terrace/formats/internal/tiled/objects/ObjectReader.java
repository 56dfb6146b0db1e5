package dev.terrace.formats.internal.tiled.objects;

import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.tiled.document.TiledElement;
import dev.terrace.formats.internal.tiled.document.TiledProject;
import dev.terrace.formats.internal.tiled.document.TiledProperties;
import dev.terrace.formats.internal.tiled.geometry.PositionedMap;
import dev.terrace.formats.internal.tiled.geometry.ShapeOutline;
import dev.terrace.formats.internal.tiled.tiles.GidTable;
import dev.terrace.formats.internal.tiled.tiles.TiledTileset;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.tile.Tile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts the objects of one map. An object's own values override its template's, which override its tile's. */
final class ObjectReader {
    private final Templates templates;
    private final GidTable gids;
    private final ObjectShapes shapes;
    private final int idsBefore;
    private final TiledProject project;
    private final ReportNotes omitted;

    /** {@code idsBefore} is added to every id, so that the maps of a world do not share any. */
    ObjectReader(
            PositionedMap positioned,
            GidTable gids,
            Templates templates,
            int idsBefore,
            TiledProject project,
            ReportNotes omitted) {
        this.project = project;
        this.templates = templates;
        this.gids = gids;
        this.shapes = new ObjectShapes(positioned);
        this.idsBefore = idsBefore;
        this.omitted = omitted;
    }

    /** Converts an object, but does not give it a role yet. */
    MapObject read(int ownId, TiledElement stated, TargetLayer target) {
        int id = shifted(ownId);
        Templates.Template template = stated.has("template") ? templates.of(stated) : null;
        TiledElement object = template == null ? stated : stated.withDefaults(template.object());
        GidTable.Placed tile =
                (template == null || stated.has("gid") ? gids : template.gids()).resolve(object.gid(), object);
        // The sources of values are listed from the lowest precedence to the highest.
        List<TiledElement> parts = Stream.of(
                        tile == null ? null : tile.tileset().tile(tile.id()),
                        template == null ? null : template.object(),
                        stated)
                .filter(Objects::nonNull)
                .toList();
        String kind = "";
        TiledElement form = null;
        Map<String, Property> properties = new HashMap<>();
        for (TiledElement part : parts) {
            kind = TiledProperties.kindOf(part).isEmpty() ? kind : TiledProperties.kindOf(part);
            form = ShapeOutline.formOf(part) == null ? form : ShapeOutline.formOf(part);
            (part.tag().equals("tile") ? TiledTileset.inheritedFrom(part, project) : project.statedOn(part))
                    .forEach((name, value) -> properties.merge(name, shifted(value), ObjectReader::overridden));
        }
        if (form != null && form.tag().equals("text")) {
            boolean kept = properties.putIfAbsent("text", new Property.Text(form.text())) == null;
            omitted.add(
                    kept ? "the drawing of texts, whose words become the property \"text\"" : "texts", "object " + id);
        }
        return new MapObject(
                id,
                object.string("name"),
                kind,
                tile == null ? shapes.outline(object, form, target) : shapes.tileBox(object, tile, target),
                tile == null ? null : faded(tile.tile(), object),
                object.flag("visible", true),
                new Role.Scenery(),
                withDefaults(kind, tile == null ? null : tile.tileset().tile(tile.id()), properties));
    }

    /** The defaults of a tile's own class have come with the tile, apart from those that describe its type. */
    private Map<String, Property> withDefaults(
            String kind, @Nullable TiledElement tile, Map<String, Property> properties) {
        boolean inherited = tile != null && TiledProperties.kindOf(tile).equals(kind);
        return project.withDefaults(inherited ? "" : kind, properties);
    }

    /**
     * Merges an inherited property with the object's own. A class is merged member by member, since Tiled saves only
     * the members that were changed.
     */
    private static Property overridden(Property inherited, Property own) {
        if (inherited instanceof Property.Group before
                && own instanceof Property.Group after
                && before.type().equals(after.type())) {
            Map<String, Property> members = new HashMap<>(before.members());
            after.members().forEach((name, value) -> members.merge(name, value, ObjectReader::overridden));
            return new Property.Group(after.type(), members);
        }
        return own;
    }

    private Property shifted(Property value) {
        if (value instanceof Property.Group group) {
            Map<String, Property> members = new HashMap<>(group.members());
            members.replaceAll((name, member) -> shifted(member));
            return new Property.Group(group.type(), members);
        }
        if (value instanceof Property.Items items) {
            return new Property.Items(items.values().stream().map(this::shifted).toList());
        }
        return value instanceof Property.Reference other && other.objectId() > 0
                ? new Property.Reference(shifted(other.objectId()))
                : value;
    }

    private int shifted(int id) {
        return WorldLimits.checkRange("an object's id", (long) idsBefore + id, 1, Integer.MAX_VALUE);
    }

    private static Tile faded(Tile tile, TiledElement object) {
        return new Tile(tile.type(), tile.flips(), 0, 0, (int) Math.round(object.opacity() * Tile.FULL_ALPHA));
    }
}
