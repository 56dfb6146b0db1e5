package dev.terrace.formats.internal.tiled;

import dev.terrace.formats.internal.convention.SpawnNames;
import dev.terrace.formats.internal.source.Notes;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.formats.internal.tiled.document.Documents;
import dev.terrace.formats.internal.tiled.document.Element;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Converts the objects of a map. An object has what it states, then what its template does, then what its tile does. */
final class ObjectLayers {
    private record Template(Element object, GidTable gids) {}

    private final Documents documents;
    private final Tilesets tilesets;
    private final GidTable gids;
    private final ObjectShapes shapes;
    private final Notes omitted;
    private final Map<String, Template> templates = new HashMap<>();

    ObjectLayers(Documents documents, Tilesets tilesets, GidTable gids, PixelSize cell, Notes omitted) {
        this.documents = documents;
        this.tilesets = tilesets;
        this.gids = gids;
        this.shapes = new ObjectShapes(cell);
        this.omitted = omitted;
    }

    /** The objects of all layers, in the order of the file. */
    List<MapObject> read(List<FlatLayer> layers) {
        Ids ids = new Ids(layers.stream()
                .flatMap(layer -> layer.source().children("object").stream())
                .toList());
        List<MapObject> objects = new ArrayList<>();
        for (FlatLayer layer : layers) {
            List<MapObject> own = layer.source().children("object").stream()
                    .map(object -> object.blame(() -> convert(ids.of(object), object, layer)))
                    .toList();
            noteOmissions(layer, own);
            objects.addAll(own);
        }
        return objects;
    }

    private MapObject convert(int id, Element stated, FlatLayer layer) {
        Template template = stated.has("template") ? templateOf(stated) : null;
        Element object = template == null ? stated : stated.withDefaults(template.object());
        GidTable.Placed tile =
                (template == null || stated.has("gid") ? gids : template.gids()).resolve(object.gid(), object);
        // From the one that counts least to the one that counts most.
        List<Element> parts = Stream.of(
                        tile == null ? null : tile.tileset().tile(tile.id()),
                        template == null ? null : template.object(),
                        stated)
                .filter(Objects::nonNull)
                .toList();
        String kind = "";
        Element form = null;
        Map<String, Property> properties = new HashMap<>();
        for (Element part : parts) {
            kind = TiledProperties.kindOf(part).isEmpty() ? kind : TiledProperties.kindOf(part);
            form = ObjectShapes.formOf(part) == null ? form : ObjectShapes.formOf(part);
            properties.putAll(TiledProperties.of(part, omitted));
        }
        if (form != null) {
            keepWhatFits(id, form, properties);
        }
        Shape shape = tile == null ? shapes.outline(object, form) : shapes.tileBox(object, tile);
        MapObject result = new MapObject(
                id,
                object.string("name"),
                kind,
                place(object, shape, layer),
                tile == null ? null : faded(tile.tile(), object),
                object.flag("visible", true),
                new Role.Scenery(),
                properties);
        return SpawnNames.isPlayerSpawn(result, layer.layer().name()) ? result.withRole(new Role.Spawn()) : result;
    }

    private Placement place(Element object, Shape shape, FlatLayer layer) {
        Point anchor = shapes.point(object.real("x", 0) + layer.offsetXPx(), object.real("y", 0) + layer.offsetYPx());
        Placement placement = new Placement(0, layer.layer().id(), anchor, shape, object.real("rotation", 0));
        placement.cells(); // Refuses one that reaches outside the world now, while its line is known.
        return placement;
    }

    private static Tile faded(Tile tile, Element object) {
        return new Tile(tile.type(), tile.flips(), 0, 0, Appearance.toByte(Appearance.opacity(object)));
    }

    private void keepWhatFits(int id, Element form, Map<String, Property> properties) {
        if (form.tag().equals("capsule")) {
            omitted.add("the straight sides of capsules, which become ellipses", "object " + id);
        } else if (form.tag().equals("text")) {
            boolean kept = properties.putIfAbsent("text", new Property.Text(form.text())) == null;
            omitted.add(
                    kept ? "the drawing of texts, whose words become the property \"text\"" : "texts", "object " + id);
        }
    }

    private Template templateOf(Element instance) {
        return templates.computeIfAbsent(instance.string("template"), reference -> {
            Element template = documents.read(instance.referredFile("template", "template"), "template");
            Element object = template.child("object");
            if (object == null) {
                throw template.fault("the template has no <object>");
            }
            return new Template(object, tilesets.tableOf(template));
        });
    }

    private void noteOmissions(FlatLayer layer, List<MapObject> objects) {
        String label = Words.quote(layer.layer().name());
        if (layer.layer().solid() && !objects.isEmpty()) {
            omitted.add("the blocking by objects on collision layers", label);
        }
        if (layer.source().string("draworder").equals("index")
                && objects.stream().filter(object -> object.tile() != null).count() > 1) {
            omitted.add("the manual drawing order of objects, in layers", label);
        }
    }
}
