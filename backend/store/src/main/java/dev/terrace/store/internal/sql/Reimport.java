package dev.terrace.store.internal.sql;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries what games have stored in a map over into the map that is imported in its place: their data on the source's
 * objects, and the objects and NPCs that they made. An object that lives on keeps its id, which games may hold.
 */
final class Reimport {
    private record Appearance(String name, String kind, Placement placement) {
        static Appearance of(MapObject object) {
            return new Appearance(object.name(), object.kind(), object.placement());
        }
    }

    private final MapRecords old;
    private final MapRecords imported;
    private final MapDefinition map;

    /** The old objects as play has left them, by id. */
    private final Map<Integer, MapObject> inPlay = new HashMap<>();

    /** The old object that each imported one continues, as it was authored, by the imported one's id. */
    private final Map<Integer, MapObject> predecessors = new HashMap<>();

    Reimport(MapRecords old, MapRecords imported) {
        this.old = old;
        this.imported = imported;
        map = requireNonNull(imported.definition());
        old.objects().forEach(object -> inPlay.put(object.id(), object));
        Map<Integer, MapObject> asAuthored = new TreeMap<>(inPlay);
        asAuthored.putAll(MapEntry.originalsIn(old.entries()));
        Set<MapObject> left = new LinkedHashSet<>(asAuthored.values());
        if (old.origin().source() == null) {
            // Format 1 did not record the objects' ids in their source.
            match(left, Appearance::of, Appearance::of);
            Function<MapObject, Object> identity = object -> List.of(object.id(), object.name(), object.kind());
            match(left, identity, identity);
        } else if (old.origin().isFrom(requireNonNull(imported.origin().source()))) {
            match(left, object -> sourceIdOf(object, old), object -> sourceIdOf(object, imported));
        } else {
            // Every Tiled map numbers its objects from 1, so between two files an id alone proves nothing.
            match(left, object -> namedSourceIdOf(object, old), object -> namedSourceIdOf(object, imported));
        }
    }

    /** Whether most of the imported objects were in the old map, in the same places, as when a file is saved under a new name. */
    boolean sharesMostObjects() {
        long unchanged = imported.objects().stream()
                .filter(object -> predecessors.containsKey(object.id()))
                .filter(object ->
                        Appearance.of(object).equals(Appearance.of(requireNonNull(predecessors.get(object.id())))))
                .count();
        return 2 * unchanged > imported.objects().size();
    }

    /** The imported map, with what games had stored in the old one. */
    MapRecords merged() {
        List<MapObject> objects = new ArrayList<>(madeByGames());
        TileCatalog tiles = withTypesOf(objects);
        Map<Integer, Integer> ids = idsBeside(objects);
        Map<Integer, AuthoredObject> authored = new TreeMap<>();
        List<MapEntry> entries = new ArrayList<>(old.gameEntries());
        for (MapObject object : imported.objects()) {
            int id = requireNonNull(ids.get(object.id()));
            Map<String, Property> properties = renumbered(object.properties(), ids);
            authored.put(id, new AuthoredObject(sourceIdOf(object, imported), properties));
            MapObject original = object.withId(id).withProperties(properties);
            PropertyChanges gameData = gameDataOf(object);
            objects.add(original.withProperties(gameData.applyTo(properties)));
            if (!gameData.isEmpty()) {
                entries.add(MapEntry.of(original));
            }
        }
        return new MapRecords(map.withTiles(tiles), imported.origin(), objects, authored, old.npcs(), entries);
    }

    /** Whether an old object that a game made, or that holds a game's data, would not be in the {@link #merged} map. */
    boolean dropsGameData() {
        Set<Integer> carriedOver = continuedIds();
        madeByGames().forEach(object -> carriedOver.add(object.id()));
        return old.objects().stream().anyMatch(object -> !carriedOver.contains(object.id()) && old.hasGameData(object));
    }

    /** The ids of the old objects that imported ones continue. */
    private Set<Integer> continuedIds() {
        return predecessors.values().stream().map(MapObject::id).collect(Collectors.toCollection(HashSet::new));
    }

    /** Pairs imported objects with those old ones in {@code left} that have an equal key, and takes these out of it. */
    private void match(
            Set<MapObject> left,
            Function<MapObject, @Nullable Object> oldKey,
            Function<MapObject, @Nullable Object> newKey) {
        Map<Object, Deque<MapObject>> byKey = new HashMap<>();
        for (MapObject object : left) {
            Object key = oldKey.apply(object);
            if (key != null) {
                byKey.computeIfAbsent(key, unused -> new ArrayDeque<>()).add(object);
            }
        }
        for (MapObject object : imported.objects()) {
            Deque<MapObject> candidates = byKey.get(newKey.apply(object));
            if (candidates != null && !candidates.isEmpty() && !predecessors.containsKey(object.id())) {
                left.remove(candidates.getFirst());
                predecessors.put(object.id(), candidates.removeFirst());
            }
        }
    }

    private static @Nullable String sourceIdOf(MapObject object, MapRecords map) {
        AuthoredObject authored = map.authored().get(object.id());
        return authored == null ? null : authored.sourceId();
    }

    private static @Nullable List<String> namedSourceIdOf(MapObject object, MapRecords map) {
        String sourceId = sourceIdOf(object, map);
        return sourceId == null ? null : List.of(sourceId, object.name(), object.kind());
    }

    private PropertyChanges gameDataOf(MapObject object) {
        MapObject predecessor = predecessors.get(object.id());
        MapObject before = predecessor == null ? null : inPlay.get(predecessor.id());
        if (before == null) {
            return PropertyChanges.between(Map.of(), Map.of());
        }
        AuthoredObject authored = old.authored().get(before.id());
        if (authored != null) {
            return PropertyChanges.between(authored.properties(), before.properties());
        }
        // Format 1 did not record who set a property, so only one that the source lacks is taken for a game's.
        Map<String, Property> unknown = new HashMap<>(before.properties());
        unknown.keySet().removeAll(object.properties().keySet());
        return PropertyChanges.between(Map.of(), unknown);
    }

    /**
     * The old objects that games made, placed for the new map. An object whose layer is gone moves to the first layer of
     * its level, and one whose level is gone is left out. So are the walls of tiles, since the import puts back the tiles
     * and objects that they came with.
     */
    private List<MapObject> madeByGames() {
        Set<Integer> matched = continuedIds();
        int lastImportedId =
                imported.objects().stream().mapToInt(MapObject::id).max().orElse(0);
        List<MapObject> kept = new ArrayList<>();
        for (MapObject object : old.objects()) {
            Placement place = object.placement();
            Level level = map.level(place.z());
            if (old.authored().containsKey(object.id())
                    || matched.contains(object.id())
                    || DerivedWalls.includes(object)
                    || level == null
                    || level.layers().isEmpty()
                    || wasProbablyImported(object, lastImportedId)) {
                continue;
            }
            int layerId = level.layer(place.layerId()) != null
                    ? place.layerId()
                    : level.layers().get(0).id();
            kept.add(object.withPlacement(
                    new Placement(place.z(), layerId, place.anchor(), place.shape(), place.rotationDegrees())));
        }
        return kept;
    }

    /**
     * Format 1 did not record who made an object. Games gave theirs the ids after the source's, and so did an import for
     * the walls that it made of tiles.
     */
    private boolean wasProbablyImported(MapObject object, int lastImportedId) {
        return old.origin().source() == null
                && object.id() < WorldLimits.FIRST_GAME_OBJECT_ID
                && (object.id() <= lastImportedId || object.role() instanceof Role.Wall);
    }

    private TileCatalog withTypesOf(List<MapObject> objects) {
        MapDefinition before = old.definition();
        List<TileType> missing = objects.stream()
                .flatMap(object ->
                        Stream.of(object.tile(), object.role() instanceof Role.Door door ? door.openTile() : null))
                .filter(Objects::nonNull)
                .map(Tile::type)
                .distinct()
                .filter(type -> map.tiles().find(type) == null)
                .map(type -> before == null ? null : before.tiles().find(type))
                .filter(Objects::nonNull)
                .toList();
        return missing.isEmpty() ? map.tiles() : map.tiles().with(missing);
    }

    /**
     * Chooses the id that each imported object is stored under, by the id that the importer gave it. That is the id of
     * the object that it continues, or else the importer's, or else an unused one.
     */
    private Map<Integer, Integer> idsBeside(List<MapObject> kept) {
        Map<Integer, Integer> ids = new HashMap<>();
        for (MapObject object : imported.objects()) {
            MapObject before = predecessors.get(object.id());
            // The walls that an import makes of tiles are numbered after the source's objects. If they kept their
            // ids, the next object that an author adds could not have the id that it has in the source.
            if (before != null
                    && (!requireNonNull(imported.authored().get(object.id())).isKnownByPlace()
                            || !gameDataOf(object).isEmpty())) {
                ids.put(object.id(), before.id());
            }
        }
        Set<Integer> taken = new HashSet<>(ids.values());
        kept.forEach(object -> taken.add(object.id()));
        // A game may still hold the id of an object that has left the source, and must not find another object under
        // it.
        old.authored().forEach((id, object) -> {
            if (object.sourceId() != null && !object.isKnownByPlace()) {
                taken.add(id);
            }
        });
        imported.objects().forEach(object -> ids.computeIfAbsent(object.id(), own -> taken.add(own) ? own : null));

        old.objects().forEach(object -> taken.add(object.id()));
        PrimitiveIterator.OfInt free = IntStream.iterate(1, id -> id + 1)
                .filter(id -> !taken.contains(id))
                .iterator();
        imported.objects().forEach(object -> ids.computeIfAbsent(object.id(), own -> free.nextInt()));
        return ids;
    }

    private static Map<String, Property> renumbered(Map<String, Property> properties, Map<Integer, Integer> ids) {
        Map<String, Property> result = new HashMap<>(properties);
        result.replaceAll((name, value) -> renumbered(value, ids));
        return result;
    }

    private static Property renumbered(Property value, Map<Integer, Integer> ids) {
        if (value instanceof Property.Group group) {
            return new Property.Group(group.type(), renumbered(group.members(), ids));
        }
        if (value instanceof Property.Items items) {
            return new Property.Items(
                    items.values().stream().map(item -> renumbered(item, ids)).toList());
        }
        return value instanceof Property.Reference other
                ? new Property.Reference(ids.getOrDefault(other.objectId(), other.objectId()))
                : value;
    }
}
