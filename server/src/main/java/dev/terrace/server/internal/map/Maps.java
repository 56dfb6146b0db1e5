package dev.terrace.server.internal.map;

import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;
import dev.terrace.world.map.MapDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The maps of a world. Tick thread only, once it is made. */
public final class Maps {
    private final Map<String, RunningMap> byName = new LinkedHashMap<>();
    private final Storage storage;
    private final SimSettings settings;
    private final GameRules rules;
    private final Function<Generation, @Nullable ChunkGenerator> generators;
    private final @Nullable Recorder recorder;

    private String startName;
    private List<RunningMap> all = List.of();
    private int lastActorId;

    /** Reads every map's levels, tile types and objects. Chunks are read when they are needed. */
    public Maps(
            WorldStore store,
            WorldSettings world,
            Storage storage,
            GameRules rules,
            Function<Generation, @Nullable ChunkGenerator> generators,
            @Nullable Recorder recorder) {
        this.recorder = recorder;
        this.storage = storage;
        this.rules = rules;
        this.generators = generators;
        settings = SimSettings.DEFAULT.withStepTicks(world.stepTicks()).withViewRadiusCells(world.viewRadiusCells());
        List<String> names = store.mapNames();
        startName = world.startMapAmong(names);
        names.forEach(name -> open(MapContent.of(store.map(name)), name));
    }

    /** A snapshot, so maps may be opened and dropped while it is read. */
    public List<RunningMap> all() {
        return all;
    }

    /** Where new players start. */
    public RunningMap start() {
        return get(startName);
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

    /** Runs a stored map, or under another name an instance of it, in place of any that runs under that name. */
    public RunningMap open(MapContent stored, String name) {
        String storedName = stored.definition().name();
        MapStorage way =
                new MapStorage(storedName, storage, generatorOf(stored.definition()), !name.equals(storedName));
        RunningMap map = new RunningMap(stored.named(name), settings, rules, way, recorder);
        byName.put(name, map);
        all = List.copyOf(byName.values());
        return map;
    }

    public RunningMap openInstance(RunningMap template, String name) {
        if (byName.containsKey(name)) {
            throw new TerraceException("the world already has a map named " + name);
        }
        if (template.storage().isInstance() || template.storage().isClosed()) {
            throw new TerraceException(
                    "map " + template.name() + " is an instance or is being replaced, and cannot be a template");
        }
        return open(
                new MapContent(
                        template.definition(), List.copyOf(template.objects().values())),
                name);
    }

    /** Has new players start on a map, which is the start map under a new name. */
    public void startOn(RunningMap map) {
        startName = map.name();
    }

    /** Stops running a map. Its players must be moved. */
    public void drop(RunningMap map) {
        map.storage().close();
        byName.remove(map.name());
        all = List.copyOf(byName.values());
    }

    private @Nullable ChunkGenerator generatorOf(MapDefinition map) {
        Generation generation = map.generation();
        ChunkGenerator generator = generation == null ? null : generators.apply(generation);
        if (generation != null && generator == null) {
            throw new TerraceException("map " + map.name() + " needs version " + generation.version()
                    + " of the generator " + generation.generator() + ", which the game does not supply");
        }
        return generator;
    }
}
