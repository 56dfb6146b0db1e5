package dev.terrace.server.internal.map;

import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The maps of a world. Tick thread only, once it is made. */
public final class Maps {
    private final Map<String, RunningMap> byName = new LinkedHashMap<>();
    private final RunningMap start;
    private int lastActorId;

    /** Reads every map's levels, tile types and objects. Chunks are read when they are needed. */
    public Maps(WorldStore store, WorldSettings settings, Storage storage) {
        SimSettings rules =
                SimSettings.DEFAULT.withStepTicks(settings.stepTicks()).withViewRadiusCells(settings.viewRadiusCells());
        List<String> names = store.mapNames();
        if (names.isEmpty()) {
            throw new TerraceException("the world has no map");
        }
        names.forEach(name -> byName.put(name, new RunningMap(store.map(name), rules, storage)));
        String startName = Objects.requireNonNullElse(settings.startMap(), names.get(0));
        if (!names.contains(startName)) {
            throw new TerraceException(
                    "world.toml: start_map is " + startName + ", but the maps are " + String.join(", ", names));
        }
        start = get(startName);
    }

    public Collection<RunningMap> all() {
        return byName.values();
    }

    /** Where new players start. */
    public RunningMap start() {
        return start;
    }

    public @Nullable RunningMap find(String name) {
        return byName.get(name);
    }

    public RunningMap get(String name) {
        RunningMap map = byName.get(name);
        if (map == null) {
            throw new TerraceException("the world has no map named " + name);
        }
        return map;
    }

    public int newActorId() {
        return ++lastActorId;
    }
}
