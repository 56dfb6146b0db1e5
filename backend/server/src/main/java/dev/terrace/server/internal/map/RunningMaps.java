package dev.terrace.server.internal.map;

import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.InstanceState;
import dev.terrace.server.internal.cluster.PlacedChunk;
import dev.terrace.server.internal.cluster.PlayerHandOver;
import dev.terrace.server.internal.cluster.RemoteMaps;
import dev.terrace.server.internal.edit.EditContext;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.storage.InstanceStorage;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.server.internal.storage.StoredMapStorage;
import dev.terrace.server.internal.storage.WorldTilesets;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.PackedMap;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Generation;
import dev.terrace.world.map.MapDefinition;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The maps that a server runs, and the names of any that others do. Tick thread only, once it is made. */
public final class RunningMaps {
    private final Map<String, RunningMap> byName = new LinkedHashMap<>();
    private final Storage storage;
    private final WorldSettings world;
    private final Deployment deployment;
    private final RemoteMaps remote;
    private final Function<Generation, @Nullable ChunkGenerator> generators;

    private MapContext context;
    private String startName = "";
    private List<RunningMap> all = List.of();
    private long lastMapSerial;
    private int lastActorId;

    public RunningMaps(
            WorldSettings world,
            Storage storage,
            EditContext edits,
            Function<Generation, @Nullable ChunkGenerator> generators,
            @Nullable Recorder recorder,
            Deployment deployment) {
        this.world = world;
        this.storage = storage;
        this.generators = generators;
        remote = new RemoteMaps(deployment.mirror(), deployment.handOver().ownMap());
        this.deployment = deployment;
        SimSettings settings =
                SimSettings.DEFAULT.withStepTicks(world.stepTicks()).withViewRadiusCells(world.viewRadiusCells());
        context = new MapContext(settings, edits, recorder);
    }

    /**
     * Reads the levels, tile types and objects of each map that it is to run. Chunks are read when they are needed.
     *
     * @param moved what its one instance has brought from another node, or null
     */
    public void openAll(WorldStore store, GameRules rules, @Nullable InstanceState moved) {
        context = context.withRules(rules);
        List<String> names = store.mapNames();
        startName = world.startMapAmong(names);
        for (MapAddress map : deployment.mapsToRun(names)) {
            PackedMap generated = findGenerated(map);
            if (moved != null) {
                openMoved(map, moved, generated);
                continue;
            }
            if (generated != null) {
                openGenerated(map, generated);
                continue;
            }
            MapContent content = MapContent.read(store, map.storedName());
            if (map.isInstance()) {
                add(
                        content.named(map.name()),
                        InstanceStorage.of(
                                store.chunks(map.storedName()),
                                null,
                                map.storedName(),
                                storage,
                                generatorOf(content.definition())),
                        new ObjectIds());
            } else {
                RunningMap opened = open(content, null);
                if (opened.name().equals(startName)) {
                    // Players are about to come, and a recording has to begin with some map.
                    opened.running();
                } else {
                    opened.putAway();
                }
            }
        }
    }

    /** The sprites and sounds that all maps share. */
    public MediaLibrary media() {
        return storage.media();
    }

    public WorldTilesets tilesets() {
        return storage.tilesets();
    }

    public RemoteMaps remote() {
        return remote;
    }

    public Deployment deployment() {
        return deployment;
    }

    /** Whether this is the server of a cluster's node that runs no map, and so can save nothing. */
    public boolean servesOnlyLogins() {
        return deployment.startsMapsElsewhere() && handOver().ownMap() == null;
    }

    public PlayerHandOver handOver() {
        return deployment.handOver();
    }

    /** Every map of the world, wherever it runs. */
    public List<MapAddress> addresses() {
        return Stream.concat(remote.names(), byName.keySet().stream())
                .distinct()
                .map(this::findAddress)
                .filter(Objects::nonNull)
                .toList();
    }

    public @Nullable MapAddress findAddress(String name) {
        RunningMap running = byName.get(name);
        return running == null
                ? remote.find(name)
                : new MapAddress(name, running.storage().storedName());
    }

    /** Throws a {@link TerraceException} if the world has no such map. */
    public MapAddress address(String name) {
        MapAddress address = findAddress(name);
        if (address == null) {
            throw noMapNamed(name);
        }
        return address;
    }

    public String startName() {
        return startName;
    }

    /** A snapshot, so maps may be opened and dropped while it is read. */
    public List<RunningMap> all() {
        return all;
    }

    /** A snapshot of those that are in use, which are all that a tick need look at. */
    public List<RunningMap> active() {
        return context.active().list();
    }

    public MapTimers timers() {
        return context.timers();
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

    /**
     * Runs a stored map, in place of any that runs under its name.
     *
     * @param predecessor the map that it was before an import or a rename, whose object ids are not given again, or null
     */
    public RunningMap open(MapContent stored, @Nullable RunningMap predecessor) {
        MapDefinition definition = stored.definition();
        RunningMap map = add(
                stored,
                new StoredMapStorage(definition.name(), storage, generatorOf(definition)),
                predecessor == null ? new ObjectIds() : predecessor.objectIds());
        if (predecessor != null) {
            map.lights().copyFrom(predecessor.lights());
        }
        return map;
    }

    /** Runs a copy of a stored map as it is now, under a name that is free, with the game's edits that still wait there. */
    public RunningMap openInstance(RunningMap template, String name) {
        StoredMapStorage stored = (StoredMapStorage) template.storage();
        if (stored.isClosed()) {
            throw new TerraceException("map " + template.name() + " is being replaced");
        }
        MapContent content = new MapContent(
                template.definition(),
                List.copyOf(template.objects().values()),
                List.of(),
                template.state().all());
        RunningMap instance = add(content.named(name), stored.openInstance(), new ObjectIds());
        instance.lights().copyFrom(template.lights());
        instance.edits().inheritFrom(template.edits());
        return instance;
    }

    /** Runs an instance that has no template. */
    public RunningMap openGenerated(MapAddress address, PackedMap generated) {
        return add(
                MapContent.of(generated).named(address.name()),
                InstanceStorage.of(
                        generated.chunks(),
                        generated,
                        address.storedName(),
                        storage,
                        generatorOf(generated.definition())),
                new ObjectIds());
    }

    /** What another server has generated for an instance, or null. Any thread may call it, and it may wait. */
    public @Nullable PackedMap findGenerated(MapAddress map) {
        return map.isInstance() ? deployment.generatedMaps().find(map.name()) : null;
    }

    /** Reads the definition and objects of a map that another server runs. Any thread may call it, and it may wait. */
    public MapContent readElsewhere(WorldStore store, MapAddress map) {
        PackedMap generated = findGenerated(map);
        return (generated == null ? MapContent.of(store.map(map.storedName())) : MapContent.of(generated))
                .named(map.name());
    }

    /**
     * A player who comes to this server, without its admissions to maps that have closed while it was away.
     *
     * @param wasOffline false if it comes from another server, where it may just have been admitted to an instance here
     */
    public ActorState withoutEndedAdmissions(ActorState player, boolean wasOffline) {
        return player.after(player.admissions().stream()
                .map(ActorState.Admission::map)
                .filter(name -> {
                    MapAddress address = findAddress(name);
                    RunningMap running = find(name);
                    boolean visited = running != null && running.visitors().contains(player.name());
                    return address == null || (address.isInstance() && wasOffline && !visited);
                })
                .<ActorChange>map(ActorChange.EndAdmissions::new)
                .toList());
    }

    /** Applies the edits that are ready, on every map. Call it once in each tick. */
    public void applyEdits() {
        context.edits().startTick();
        active().forEach(map -> map.waitingEdits().applyThoseReady());
    }

    /** How many edits wait, on all maps. */
    public int waitingEdits() {
        return active().stream().mapToInt(map -> map.waitingEdits().size()).sum();
    }

    /** Roughly what the game's waiting edits take of the heap, on all maps. */
    public long deferredBytes() {
        return active().stream()
                .mapToLong(map -> map.waitingEdits().deferredBytes())
                .sum();
    }

    /** Roughly what the chunks of all maps take of the heap. */
    public long chunkBytes() {
        return context.active().chunkBytes();
    }

    /** Evicts the chunks beyond this server's share of the budget. Call it after each active map has ended its tick. */
    public void endTick() {
        context.active().endTick(((long) world.chunkMemoryMib() << 20) / deployment.serversInProcess());
    }

    /** Call it at the end of each tick in which the game has run, and so has heard of the changes before it. */
    public void putAwayIdle() {
        context.active().putAwayIdle();
    }

    /** Ends on this thread all that holds back the last commit, as the server stops. */
    public void finish(WorldStore store) {
        for (RunningMap map : active()) {
            map.storage().finish(store);
            map.edits().finish(store);
        }
    }

    /** Has new players start on a map, which is the start map under a new name. */
    public void startOn(RunningMap map) {
        startName = map.name();
    }

    /** Stops running a map. Its players must be moved. */
    public void drop(RunningMap map) {
        map.remove();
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

    private void openMoved(MapAddress address, InstanceState moved, @Nullable PackedMap generated) {
        InstanceStorage own = InstanceStorage.of(
                PlacedChunk.mapOf(moved.chunks()),
                generated,
                address.storedName(),
                storage,
                generatorOf(moved.definition()));
        for (InstanceState.RememberedChunk memory : moved.memories()) {
            own.write(map -> new Write.Memory(
                    memory.player(),
                    map,
                    memory.chunk().pos(),
                    PackedMemory.of(memory.chunk().packed())));
        }
        RunningMap map = add(
                new MapContent(moved.definition(), moved.objects(), List.of(), moved.entries()), own, new ObjectIds());
        moved.visitors().forEach(map::noteVisitor);
    }

    private RunningMap add(MapContent content, MapStorage mapStorage, ObjectIds objectIds) {
        RunningMap map = new RunningMap(++lastMapSerial, content, mapStorage, objectIds, context);
        RunningMap replaced = byName.put(map.name(), map);
        all = List.copyOf(byName.values());
        if (replaced != null) {
            replaced.remove();
        }
        return map;
    }

    private static TerraceException noMapNamed(String name) {
        return new TerraceException("the world has no map named " + name);
    }

    public SimSettings simSettings() {
        return context.settings();
    }
}
