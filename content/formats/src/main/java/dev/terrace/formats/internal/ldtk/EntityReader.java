package dev.terrace.formats.internal.ldtk;

import dev.terrace.formats.internal.convention.LayerMeaning;
import dev.terrace.formats.internal.convention.ObjectRoles;
import dev.terrace.formats.internal.convention.PortalLinks;
import dev.terrace.formats.internal.convention.PropertyBag;
import dev.terrace.formats.internal.convention.Solidity;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.rules.PortalTarget;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.PropertyValues;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.HeapEstimates;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the entities of all rooms, and turns them into objects once every reference can be followed. */
final class EntityReader {
    /** An entity of a level that becomes another map. */
    record Elsewhere(String level, String kind) {}

    private record Entity(
            int id,
            LdtkNode source,
            Room room,
            String layerName,
            int layerId,
            long layerXPx,
            long layerYPx,
            int gridPx) {}

    private record Targets(List<MapObject> all) implements ObjectRoles.References {
        @Override
        public @Nullable MapObject object(Property reference) {
            return reference instanceof Property.Reference to ? all.get(to.objectId() - 1) : null;
        }

        @Override
        public Role.@Nullable Portal portal(PortalTarget target) {
            CellPos cell = target.cell();
            if (target.file().isEmpty()) {
                return cell == null ? null : new Role.Portal(null, cell);
            }
            String name = SourceNames.shorten(
                    SourceFiles.stem(SourceFiles.lastPart(target.file())), WorldLimits.MAX_NAME_CHARS);
            return new Role.Portal(name, Objects.requireNonNullElse(cell, CellPos.ORIGIN));
        }

        @Override
        public @Nullable Tile tile(Property reference, @Nullable Tile own) {
            return null;
        }
    }

    private static final String ENTITY_REFERENCE = "EntityRef";
    private static final Pattern ARRAY = Pattern.compile("Array<(.*)>");
    private static final Pattern PORTAL =
            Pattern.compile("teleport(er)?|portal|warp|exit|entrance|stairs?|door(way)?|gate(way)?");

    private final LdtkDefinitions definitions;
    private final EntityPictures pictures;
    private final int cellPx;
    private final ImportJob job;
    private final Map<String, Elsewhere> elsewhere;
    private final List<Entity> entities = new ArrayList<>();
    private final Map<String, LayerMeaning> meanings = new HashMap<>();
    private final Map<String, Integer> idsByIid = new HashMap<>();

    EntityReader(LdtkNode project, LdtkCatalog catalog, int cellPx, ImportJob job, Map<String, Elsewhere> elsewhere) {
        this.elsewhere = elsewhere;
        this.definitions = new LdtkDefinitions(project.get("defs").get("entities"), "entity");
        this.pictures = new EntityPictures(catalog);
        this.cellPx = cellPx;
        this.job = job;
    }

    void read(Room room, LdtkNode layer, int layerId) {
        long xPx = room.xPx() + layer.get("__pxTotalOffsetX").whole(0);
        long yPx = room.yPx() + layer.get("__pxTotalOffsetY").whole(0);
        String name = layer.get("__identifier").text();
        for (LdtkNode instance : layer.get("entityInstances").items()) {
            int id = WorldLimits.checkRange(
                    "the number of entities", entities.size() + 1L, 0, FormatLimits.MAX_ELEMENTS);
            job.memory().hold(instance.file(), CountingParser.heapBytesOf(instance.json()));
            // The copy has no parent, since a parent would keep all of the room's tiles in memory.
            LdtkNode source = new LdtkNode(instance.file(), null, instance.place(), instance.json());
            entities.add(new Entity(
                    id,
                    source,
                    room,
                    name,
                    layerId,
                    xPx,
                    yPx,
                    layer.get("__gridSize").sidePx()));
            idsByIid.put(source.get("iid").text(), id);
            if (source.get("iid").isPresent()) {
                job.identify(id, source.get("iid").text());
            }
        }
    }

    /** The entities, followed by {@code markers} and by the walls of entities that are solid. */
    List<MapObject> finish(List<MapObject> markers) {
        List<MapObject> plain = new ArrayList<>();
        for (Entity entity : entities) {
            entity.source().withLocation(() -> plain.add(objectOf(entity)));
            job.memory().hold(entity.source().file(), HeapEstimates.of(plain.get(entity.id() - 1)));
        }
        List<MapObject> objects = new ArrayList<>();
        for (Entity entity : entities) {
            MapObject object = plain.get(entity.id() - 1);
            entity.source()
                    .withLocation(() -> objects.add(labelled(entity, withRole(entity, object, new Targets(plain)))));
        }
        for (MapObject marker : markers) {
            objects.add(ObjectRoles.assign(
                    marker.withId(objects.size() + 1), LayerMeaning.NONE, surroundings(new Targets(plain))));
        }
        for (Entity entity : entities) {
            MapObject object = objects.get(entity.id() - 1);
            LayerMeaning layer = meaningOf(entity);
            Solidity solidity = object.role() instanceof Role.Scenery ? solidityOf(entity, object, layer) : null;
            if (solidity != null && solidity.blocks()) {
                job.play().addBlockingObject(layer.place() + ", by " + solidity.reason());
                objects.add(DerivedWalls.of(objects.size() + 1, object.placement()));
            }
            job.play().suggestions().addProperties(object.properties());
        }
        return objects;
    }

    /** What is said of an entity or its layer, or else what its own tags or its tile's suggest. */
    private @Nullable Solidity solidityOf(Entity entity, MapObject object, LayerMeaning layer) {
        Solidity said = ObjectRoles.solidityOf(object, layer, job.rules());
        if (said != null) {
            // Without a tile it has already become a wall, if it can be one.
            return object.tile() == null ? null : said;
        }
        return Stream.concat(
                        entity.source().get("__tags").items().stream().map(LdtkNode::text),
                        pictures.tagsOf(entity.source()).stream())
                .filter(tag -> Optional.ofNullable(CellKind.of(tag, job.rules()))
                        .filter(CellKind::isSolid)
                        .isPresent())
                .findFirst()
                .map(tag -> Solidity.guessed("the tag " + SourceNames.quote(tag)))
                .orElse(null);
    }

    private LayerMeaning meaningOf(Entity entity) {
        return meanings.computeIfAbsent(
                entity.layerName(),
                name -> LayerMeaning.NONE.child(name, "", new PropertyBag(Map.of()), job.rules(), job.solidLayers()));
    }

    private ObjectRoles.Surroundings surroundings(Targets targets) {
        return new ObjectRoles.Surroundings(targets, job.rules(), job.play(), job.warnings());
    }

    private MapObject objectOf(Entity entity) {
        LdtkNode source = entity.source();
        LdtkNode definition = definitions.named(source.get("defUid"));
        int widthPx =
                Math.max(1, source.get("width").whole(definition.get("width").whole(cellPx)));
        int heightPx =
                Math.max(1, source.get("height").whole(definition.get("height").whole(cellPx)));
        Frame frame = pictures.frameOf(source);
        if (frame != null && definition.get("tileRenderMode").text().equals("FullSizeUncropped")) {
            widthPx = frame.widthPx();
            heightPx = frame.heightPx();
        }
        Tile tile = frame == null ? null : pictures.tileOf(source, definition, frame, new PixelSize(widthPx, heightPx));
        Point min = point(-EntityPictures.pivot(source, 0) * widthPx, -EntityPictures.pivot(source, 1) * heightPx);
        Point max = min.plus(point(widthPx, heightPx));
        boolean round = tile == null && definition.get("renderMode").text().equals("Ellipse");
        Point anchor = point(
                (double) entity.layerXPx() + source.get("px").get(0).whole(),
                (double) entity.layerYPx() + source.get("px").get(1).whole());
        Placement placement = new Placement(
                entity.room().z(),
                entity.layerId(),
                anchor,
                round ? new Shape.Ellipse(min, max) : new Shape.Box(min, max),
                0);
        Map<String, Property> properties = new HashMap<>();
        for (LdtkNode field : source.get("fieldInstances").items()) {
            Property property = propertyOf(entity, field.get("__type").text(), field.get("__value"));
            if (property != null) {
                properties.put(field.get("__identifier").text(), property);
            }
        }
        return new MapObject(
                entity.id(),
                "",
                source.get("__identifier").text(),
                placement,
                tile,
                true,
                new Role.Scenery(),
                properties);
    }

    /**
     * Gives an object its role. A passage, such as a door or stairs, that refers to exactly one entity becomes a portal
     * to it. Any other object follows {@link ObjectRoles}.
     */
    private MapObject withRole(Entity entity, MapObject object, Targets targets) {
        List<MapObject> referred = object.properties().values().stream()
                .map(targets::object)
                .filter(Objects::nonNull)
                .toList();
        List<String> farIds = object.properties().values().stream()
                .filter(value ->
                        value instanceof Property.Group group && group.type().equals(ENTITY_REFERENCE))
                .map(value -> PropertyValues.asWritten(Objects.requireNonNull(
                        ((Property.Group) value).members().get("iid"))))
                .toList();
        if (referred.size() + farIds.size() == 1 && isPassage(object.kind())) {
            Elsewhere far = farIds.isEmpty() ? null : elsewhere.get(farIds.get(0));
            if (!isKey(far == null ? referred.get(0).kind() : far.kind(), SourceNames.of(object.kind()))) {
                return far == null
                        ? object.withRole(ObjectRoles.portalTo(referred.get(0)))
                        : portalTo(far, farIds.get(0), object);
            }
        }
        return ObjectRoles.assign(object, meaningOf(entity), surroundings(targets));
    }

    /** It gets its cell when the maps are joined. */
    private static MapObject portalTo(Elsewhere goal, String iid, MapObject object) {
        Map<String, Property> properties = new HashMap<>(object.properties());
        properties.putAll(PortalLinks.describe(PortalTarget.toEntry(goal.level(), iid), goal.level()));
        return object.withProperties(properties).withRole(new Role.Portal(goal.level(), CellPos.ORIGIN));
    }

    private static boolean isPassage(String kind) {
        List<String> words = SourceNames.of(kind);
        return !words.isEmpty() && PORTAL.matcher(words.get(words.size() - 1)).matches();
    }

    /** Whether the entity that a door or gate refers to is its lever or key. It is, unless it is a passage itself. */
    private static boolean isKey(String targetKind, List<String> ownWords) {
        return (ownWords.contains("door") || ownWords.contains("gate")) && !isPassage(targetKind);
    }

    /**
     * Adds the entity's level, iid and tags as properties, under names that no field can have. A door or portal with no
     * tile also gets a coloured one.
     */
    private MapObject labelled(Entity entity, MapObject object) {
        Role role = object.role();
        boolean mustShow = role instanceof Role.Door || role instanceof Role.Portal;
        Tile tile = object.tile() == null && mustShow
                ? pictures.plain(definitions.named(entity.source().get("defUid")))
                : object.tile();
        Map<String, Property> properties = new HashMap<>(object.properties());
        properties.put("ldtk.level", new Property.Text(entity.room().name()));
        if (entity.source().get("iid").isPresent()) {
            properties.put(
                    "ldtk.iid", new Property.Text(entity.source().get("iid").text()));
        }
        List<Property> tags = entity.source().get("__tags").items().stream()
                .<Property>map(tag -> new Property.Text(tag.text()))
                .toList();
        if (!tags.isEmpty()) {
            properties.put("ldtk.tags", new Property.Items(tags));
        }
        return new MapObject(
                object.id(),
                object.name(),
                object.kind(),
                object.placement(),
                tile,
                object.visible(),
                role,
                properties);
    }

    private @Nullable Property propertyOf(Entity entity, String type, LdtkNode value) {
        Matcher array = ARRAY.matcher(type);
        if (!value.isPresent()) {
            return null;
        }
        if (array.matches()) {
            // A null item is kept as an empty group, so that the later items keep their indexes.
            return new Property.Items(value.items().stream()
                    .map(item -> Objects.requireNonNullElse(
                            propertyOf(entity, array.group(1), item), new Property.Group("", Map.of())))
                    .toList());
        }
        return switch (type) {
            case "Int" -> new Property.Whole(Math.round(value.real()));
            case "Float" -> new Property.Real(value.real());
            case "Bool" -> new Property.Flag(value.json().asBoolean());
            case "Color" -> new Property.Colour(value.argb());
            case "FilePath" -> new Property.FilePath(value.text());
            case ENTITY_REFERENCE -> referenceOf(entity, value);
            case "Point" ->
                new Property.Group(
                        type,
                        Map.of(
                                "x", cellOf(entity.layerXPx(), value.get("cx"), entity.gridPx()),
                                "y", cellOf(entity.layerYPx(), value.get("cy"), entity.gridPx())));
            case "Tile" ->
                new Property.Group(
                        type,
                        Stream.of("tilesetUid", "x", "y", "w", "h")
                                .collect(Collectors.toMap(
                                        name -> name,
                                        name -> new Property.Whole(
                                                value.get(name).whole(0)))));
            default ->
                new Property.Text(
                        value.json().isTextual() ? value.text() : value.json().toString());
        };
    }

    private @Nullable Property referenceOf(Entity entity, LdtkNode value) {
        String iid = value.get("entityIid").text();
        Integer id = idsByIid.get(iid);
        Elsewhere far = elsewhere.get(iid);
        if (id == null && far != null) {
            return new Property.Group(
                    ENTITY_REFERENCE, Map.of("level", new Property.Text(far.level()), "iid", new Property.Text(iid)));
        }
        if (id == null) {
            job.omitted()
                    .add(
                            "references to entities that no longer exist, from",
                            SourceNames.quote(
                                            entity.source().get("__identifier").text()) + " in "
                                    + entity.room().name());
        }
        return id == null ? null : new Property.Reference(id);
    }

    /** The map's cell under the middle of a cell of a layer's own grid. */
    private Property cellOf(long layerPx, LdtkNode gridCell, int gridPx) {
        return new Property.Whole(Math.floorDiv(layerPx + (long) gridCell.whole() * gridPx + gridPx / 2, cellPx));
    }

    private Point point(double xPx, double yPx) {
        return new Point(
                Math.round(xPx * Point.SUBUNITS_PER_CELL / cellPx), Math.round(yPx * Point.SUBUNITS_PER_CELL / cellPx));
    }
}
