package dev.terrace.store.internal.sql;

import static java.util.Objects.requireNonNull;

import dev.terrace.store.internal.ImportRequest;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.edit.WorldSink;
import dev.terrace.world.map.MapObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stages the maps of a whole game, and works out how they differ from those that its last import made. */
final class StagedGame implements WorldSink {
    private final Database database;
    private final Supplier<StagedMap> newMap;
    private final ImportRequest request;
    private final Path world;

    /** The origins of the maps that came with this game before, by their names. */
    private final Map<String, MapOrigin> known = new LinkedHashMap<>();

    private final Map<String, String> knownNamesBySource = new HashMap<>();
    private final Map<StagedMap, List<String>> sources = new LinkedHashMap<>();
    private final Map<String, List<MapObject>> lateObjects = new HashMap<>();
    private final List<String> unchanged = new ArrayList<>();
    private final List<String> leftOver = new ArrayList<>();
    private @Nullable String start;

    StagedGame(Database database, Supplier<StagedMap> newMap, ImportRequest request, Path world) {
        this.database = database;
        this.newMap = newMap;
        this.request = request;
        this.world = world;
        for (MapRow map : MapRow.all(database)) {
            MapOrigin origin = MapOrigin.of(database, map.id());
            if (origin.game() != null && !Collections.disjoint(origin.game().source(), request.source())) {
                known.put(map.name(), origin);
                requireNonNull(origin.source()).forEach(source -> knownNamesBySource.putIfAbsent(source, map.name()));
            }
        }
    }

    @Override
    public @Nullable String knownName(MapFile file) {
        return sourceOf(file).stream()
                .map(knownNamesBySource::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    @Override
    public MapSink addMap(MapFile file) {
        StagedMap map = newMap.get();
        sources.put(map, sourceOf(file));
        return map;
    }

    @Override
    public void putObject(String map, MapObject object) {
        lateObjects.computeIfAbsent(map, unused -> new ArrayList<>()).add(object);
    }

    @Override
    public void startOn(String map) {
        start = map;
    }

    /**
     * What is to change, by the ids of the staged rows. Call it once, when all maps are written.
     *
     * @param startMap the map that the settings have players start on, or null for the first
     */
    Map<Long, MapSwap.Proposal> proposals(@Nullable String startMap) {
        database.transaction(within -> sources.keySet()
                .forEach(map -> lateObjects
                        .getOrDefault(map.name(), List.of())
                        .forEach(object -> map.putObject(within, object))));
        List<MapRow> present = MapRow.all(database);
        Map<Long, MapSwap.Proposal> proposals = new TreeMap<>();
        sources.forEach((map, source) -> {
            MapOrigin origin = new MapOrigin(source, false, new MapOrigin.GamePart(request.source(), map.digest()));
            MapOrigin old = known.remove(map.name());
            if (old != null && isUnchanged(old, origin)) {
                unchanged.add(map.name());
            } else {
                boolean first = present.isEmpty() && map.name().equals(start);
                // A file that has moved within the game's folder is still the game's.
                boolean replace = request.replace() || (old != null && !old.edited() && !old.isFrom(source));
                proposals.put(
                        map.id(),
                        new MapSwap.Proposal(
                                map.name(),
                                map.definition(),
                                origin,
                                replace,
                                null,
                                first,
                                map.heapBytes(),
                                List.of()));
            }
        });
        known.forEach((name, origin) -> {
            if (origin.edited()
                    || name.equals(startMap != null ? startMap : present.get(0).name())) {
                leftOver.add(name);
            } else {
                proposals.put(
                        newMap.get().id(), new MapSwap.Proposal(name, null, origin, false, null, false, 0, List.of()));
            }
        });
        return proposals;
    }

    List<String> unchanged() {
        return unchanged;
    }

    List<String> leftOver() {
        return leftOver;
    }

    private boolean isUnchanged(MapOrigin old, MapOrigin fresh) {
        return requireNonNull(old.game())
                        .digest()
                        .equals(requireNonNull(fresh.game()).digest())
                && old.isFrom(requireNonNull(fresh.source()))
                && !(old.edited() && request.replace());
    }

    private List<String> sourceOf(MapFile file) {
        return ImportRequest.ofFile(Path.of(file.file()), world, false)
                .forPart(file.part())
                .source();
    }
}
