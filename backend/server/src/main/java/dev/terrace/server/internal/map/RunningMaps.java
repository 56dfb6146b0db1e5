package dev.terrace.server.internal.map;

import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.PlayerHandOver;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.map.Generation;
import dev.terrace.world.map.MapDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The maps that a server runs, and the names of any that others do. Tick thread only, once it is made. */
public final class RunningMaps {
    private final Map<String, RunningMap> byName = new LinkedHashMap<>();
    private final Storage storage;
    private final SimSettings settings;
    private final WorldSettings world;
    private final Deployment deployment;

    /** Made by this server to run elsewhere, and perhaps not known to its neighbours yet. */
    private final Map<String, MapAddress> announced = new LinkedHashMap<>();

    private final Function<Generation, @Nullable ChunkGenerator> generators;
    private final @Nullable Recorder recorder;

    private GameRules rules = GameRules.NONE;
    private String startName = "";
    private List<RunningMap> all = List.of();
    private int lastActorId;

    public RunningMaps(
            WorldSettings world,
            Storage storage,
            Function<Generation, @Nullable ChunkGenerator> generators,
            @Nullable Recorder recorder,
            Deployment deployment) {
        this.world = world;
        this.storage = storage;
        this.generators = generators;
        this.recorder = recorder;
        this.deployment = deployment;
        settings = SimSettings.DEFAULT.withStepTicks(world.stepTicks()).withViewRadiusCells(world.viewRadiusCells());
    }

    /** Reads the levels, tile types and objects of each map that it is to run. Chunks are read when they are needed. */
    public void openAll(WorldStore store, GameRules rules) {
        this.rules = rules;
        List<String> names = store.mapNames();
        startName = world.startMapAmong(names);
        deployment.mapsToRun(names).forEach(map -> open(MapContent.of(store.map(map.storedName())), map.name()));
    }

    public Deployment deployment() {
        return deployment;
    }

    public PlayerHandOver handOver() {
        return deployment.handOver();
    }

    /** Every map of the world, wherever it runs. */
    public List<MapAddress> addresses() {
        return Stream.of(deployment.remoteMaps().keySet(), announced.keySet(), byName.keySet())
                .flatMap(Set::stream)
                .distinct()
                .map(this::findAddress)
                .filter(Objects::nonNull)
                .toList();
    }

    public @Nullable MapAddress findAddress(String name) {
        RunningMap running = byName.get(name);
        if (running != null) {
            return new MapAddress(name, running.storage().storedName());
        }
        // Its own map, once dropped, is gone, whatever the others still think.
        MapAddress own = handOver().ownMap();
        return own != null && own.name().equals(name)
                ? null
                : announced.getOrDefault(name, deployment.remoteMaps().get(name));
    }

    /** Throws a {@link TerraceException} if the world has no such map. */
    public MapAddress address(String name) {
        MapAddress address = findAddress(name);
        if (address == null) {
            throw noMapNamed(name);
        }
        return address;
    }

    /** Takes note of a new map that another server is to run. */
    public void announce(MapAddress map) {
        announced.put(map.name(), map);
    }

    /** Leaves it to the neighbours from now on, if they know of it, to say how long a map lasts. */
    public void forgetIfKnown(String name) {
        if (deployment.remoteMaps().containsKey(name)) {
            forget(name);
        }
    }

    public List<String> announcedNames() {
        return List.copyOf(announced.keySet());
    }

    public void forget(String name) {
        announced.remove(name);
    }

    public String startName() {
        return startName;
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
            throw noMapNamed(name);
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
        if (template.storage().isInstance()) {
            throw new TerraceException("map " + template.name() + " is an instance, and cannot be a template");
        }
        RunningMap instance = open(
                new MapContent(
                        template.definition(), List.copyOf(template.objects().values())),
                name);
        if (template.storage().isClosed()) {
            // It will be replaced along with its template.
            instance.storage().close();
        }
        return instance;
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

    public @Nullable ChunkGenerator generatorOf(MapDefinition map) {
        Generation generation = map.generation();
        ChunkGenerator generator = generation == null ? null : generators.apply(generation);
        if (generation != null && generator == null) {
            throw new TerraceException("map " + map.name() + " needs version " + generation.version()
                    + " of the generator " + generation.generator() + ", which the game does not supply");
        }
        return generator;
    }

    private static TerraceException noMapNamed(String name) {
        return new TerraceException("the world has no map named " + name);
    }
}
