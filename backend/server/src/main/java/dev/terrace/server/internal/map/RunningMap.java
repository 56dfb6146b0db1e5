package dev.terrace.server.internal.map;

import dev.terrace.server.internal.chunk.ChunkTable;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.edit.EditQueue;
import dev.terrace.server.internal.edit.EditTarget;
import dev.terrace.server.internal.edit.MapChange;
import dev.terrace.server.internal.media.CueList;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.replay.SimulationRecorder;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapObjects;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The runtime of one map. It owns the map's simulation and the inputs for its next tick, its objects and chunks, its
 * queue of edits, its storage, and the snapshots of its actors. Tick thread only.
 */
public final class RunningMap implements EditTarget {
    private final MapStorage storage;
    private final NavigableMap<Integer, MapObject> objects = new TreeMap<>();
    private final SimSettings settings;
    private final GameRules rules;
    private final @Nullable Recorder recorder;
    private final ChunkTable chunks;

    private final EditQueue edits;
    private final ObjectIds objectIds;
    private final SavedMapState state;
    private final AuthoredDoors authoredDoors;

    /** For an instance, the names of the players who have been on it. */
    private final Set<String> visitors = new HashSet<>();

    private final ActorMessages actorMessages = new ActorMessages();
    private final CueList cues = new CueList();
    private final WallMessages wallMessages = new WallMessages();
    private final MapProjectiles projectiles;
    private final Set<ObjectWatch> watches = Collections.newSetFromMap(new WeakHashMap<>());
    private final MapLights lights = new MapLights();
    private final LongSet changedChunks = new LongLinkedOpenHashSet();
    private List<SimInput> inputs = new ArrayList<>();
    private MapDefinition definition;
    private TypeMessages typeMessages;
    private MapSimulation simulation;
    private @Nullable SimulationRecorder recording;
    private ActorSnapshots snapshots;
    private long pausedUntilTick;
    private long simulatedTicks;
    private @Nullable MapObjects objectIndex;
    private long doorEdits;
    private boolean hasDoorEdit;
    private boolean playerLeaving;

    RunningMap(MapContent content, MapStorage storage, ObjectIds objectIds, MapContext context) {
        this.storage = storage;
        this.objectIds = objectIds;
        settings = context.settings();
        projectiles = new MapProjectiles(settings.viewRadiusCells());
        rules = context.rules();
        recorder = context.recorder();
        definition = content.definition();
        state = new SavedMapState(content.entries(), this::save);
        authoredDoors = new AuthoredDoors(state);
        content.objects().forEach(object -> objects.put(object.id(), object));
        startSimulation(content.objects());
        typeMessages = new TypeMessages(definition.tiles());
        chunks = new ChunkTable(definition.name(), storage, this::giveToSimulation);
        edits = new EditQueue(this, this::apply, context.edits());
    }

    @Override
    public String name() {
        return definition.name();
    }

    @Override
    public MapDefinition definition() {
        return definition;
    }

    /** The simulation, to be queried only. Changes go through {@link #submit}. */
    public MapSimulation simulation() {
        return simulation;
    }

    @Override
    public MapStorage storage() {
        return storage;
    }

    @Override
    public NavigableMap<Integer, MapObject> objects() {
        return Collections.unmodifiableNavigableMap(objects);
    }

    @Override
    public MapObject asAuthored(MapObject object) {
        return authoredDoors.asAuthored(object);
    }

    @Override
    public void markAuthored(int id) {
        authoredDoors.forget(id);
    }

    /** Starts to note which objects change. That ends when the caller lets go of the result. A feed may call it while it sends. */
    public synchronized ObjectWatch watchObjects() {
        ObjectWatch watch = new ObjectWatch();
        watches.add(watch);
        return watch;
    }

    @Override
    public WallIndex walls(int z) {
        return simulation.walls(z);
    }

    /** Its objects by place, made when first asked for. The simulation's own index lacks the edits of this tick. */
    public MapObjects objectIndex() {
        if (objectIndex == null) {
            MapObjects index = new MapObjects();
            objects.values().forEach(object -> index.add(IndexedObject.of(object)));
            objectIndex = index;
        }
        return objectIndex;
    }

    /** A count that grows whenever the simulation may have moved its actors. */
    public long simulatedTicks() {
        return simulatedTicks;
    }

    public SavedMapState state() {
        return state;
    }

    public EditQueue edits() {
        return edits;
    }

    /** An id for an object that the game makes. */
    public int newObjectId() {
        return objectIds.reserve(1, WorldLimits.FIRST_GAME_OBJECT_ID, objects.navigableKeySet());
    }

    @Override
    public int reserveObjectIds(int count) {
        return objectIds.reserve(count, 1, objects.navigableKeySet());
    }

    @Override
    public ChunkTable chunks() {
        return chunks;
    }

    public TypeMessages typeMessages() {
        return typeMessages;
    }

    public WallMessages wallMessages() {
        return wallMessages;
    }

    public MapLights lights() {
        return lights;
    }

    public void setLight(int z, AmbientLight light, int fadeTicks) {
        Level level = definition.level(z);
        if (level == null) {
            throw new TerraceException("map " + name() + " has no level " + z);
        }
        lights.set(level, light, fadeTicks);
    }

    public ActorSnapshots snapshots() {
        return snapshots;
    }

    public MapProjectiles projectiles() {
        return projectiles;
    }

    public ActorMessages actorMessages() {
        return actorMessages;
    }

    /** The keys of the chunks that were edited in this tick. */
    public LongSet changedChunks() {
        return changedChunks;
    }

    /** A counter that grows whenever the simulation has taken in an edit that adds, changes or removes one of the {@link UnseenDoors}. */
    public long doorEdits() {
        return doorEdits;
    }

    public void noteVisitor(String player) {
        if (storage.isInstance()) {
            visitors.add(player);
        }
    }

    public Set<String> visitors() {
        return Collections.unmodifiableSet(visitors);
    }

    /** Whether this is an instance that any player has been on. */
    public boolean wasVisited() {
        return !visitors.isEmpty();
    }

    /** Whether a player has been on this very instance, and not only on an earlier one of the same name. */
    boolean hadVisitor(String player) {
        return visitors.contains(player);
    }

    public void submit(SimInput input) {
        storage.phase().checkSerial();
        inputs.add(input);
        if (input instanceof SimInput.Leave leave) {
            SimActor actor = simulation.actor(leave.actorId());
            playerLeaving |= actor != null && actor.isPlayer();
        }
    }

    /** Whether the next tick of the simulation lets a player go. */
    public boolean isPlayerLeaving() {
        return playerLeaving;
    }

    /** A rough guess at how long that tick takes. */
    public int simulationMicros() {
        return simulation.actors().size() + inputs.size();
    }

    public boolean hasInputs() {
        return !inputs.isEmpty();
    }

    /**
     * Runs the simulation on the inputs so far, and returns what happened, for {@link #takeIn}. It writes only what is
     * this map's own, so it may be a task of a parallel phase.
     */
    public List<SimEvent> simulate(long tick) {
        if (tick < pausedUntilTick) {
            return List.of();
        }
        if (lights.updateDarkness()) {
            inputs.add(new SimInput.MapChanged(lights.applyTo(definition)));
        }
        simulatedTicks++;
        doorEdits += hasDoorEdit ? 1 : 0;
        hasDoorEdit = false;
        playerLeaving = false;
        List<SimInput> batch = inputs;
        inputs = new ArrayList<>();
        List<SimEvent> events =
                recording == null ? simulation.tick(tick, batch) : recording.tick(simulation, tick, batch);
        projectiles.moved(simulation.projectileMoves());
        return events;
    }

    /** Acts on those events of its simulation that concern the map itself. */
    public void takeIn(List<SimEvent> events) {
        if (recording != null) {
            recording.write();
        }
        for (SimEvent event : events) {
            if (event instanceof SimEvent.ChunkNeeded needed) {
                chunks.hold(needed.pos().key());
            } else if (event instanceof SimEvent.ChunkReleased released) {
                chunks.release(released.pos().key());
            } else if (event instanceof SimEvent.WallsChanged changed) {
                wallMessages.changes().add(changed);
            } else if (event instanceof SimEvent.ObjectChanged changed) {
                keep(changed.object());
            } else if (event instanceof SimEvent.Left left && simulation.actor(left.actorId()) == null) {
                actorMessages.forget(left.actorId());
            }
        }
    }

    /**
     * Works out what the feeds of all its players share, so that they only read it. Call it in each tick in which anyone
     * watches the map, before sending. It may be a task of a parallel phase.
     */
    public void prepareSending(long tick) {
        snapshots.refresh(tick);

        if (definition.levels().stream()
                .anyMatch(level ->
                        level.policy().fog() == Fog.SIGHT && level.walls().sharedScope())) {
            // Teammates learn walls through each other's eyes.
            simulation.actors().stream()
                    .filter(actor -> actor.isPlayer()
                            && !actorMessages.profileOf(actor).team().isEmpty())
                    .forEach(simulation::seenCells);
        }
    }

    /**
     * Replaces the simulation with one that has no actors, made from the map as it is now. That one waits a second, so
     * that a fault which comes back at once does not take all of the server's time.
     */
    public void restartSimulation(long tick) {
        pausedUntilTick = tick + ServerLimits.TICKS_PER_SECOND;
        chunks.releaseAll();
        projectiles.clear();
        startSimulation(List.copyOf(objects.values()));
    }

    /** Call it after the players have been told of this tick. */
    public void endTick(long tick, long chunkBudgetBytes) {
        lights.endTick();
        changedChunks.clear();
        cues.clear();
        projectiles.endTick();
        wallMessages.changes().clear();

        chunks.evict(chunkBudgetBytes);
        if (tick % ServerLimits.IDLE_CHUNK_TICKS == 0) {
            chunks.evictIdle();
        }
        if (tick % ServerLimits.TICKS_PER_SECOND == 0) {
            chunks.retryFailedLoads();
            storage.retry();
        }
    }

    /** Stops saving and loading, and refuses all edits, as the stored map is about to be replaced or dropped. */
    public void close() {
        storage.close();
        edits.close();
    }

    ObjectIds objectIds() {
        return objectIds;
    }

    /** Makes the whole change. If it throws, it has changed nothing. */
    private void apply(MapChange change) {
        MapDefinition next = Objects.requireNonNullElse(change.definition(), definition);
        boolean sameTypes = change.definition() == null || next.tiles().equals(definition.tiles());
        TypeMessages nextTypes = sameTypes ? typeMessages : new TypeMessages(next.tiles());
        List<SimInput> newInputs = inputsOf(change, next);

        // Nothing below can fail, so the change is made whole or not at all.
        inputs.addAll(newInputs);
        definition = next;
        typeMessages = nextTypes;
        if (change.definition() != null) {
            storage.write(map -> new Write.Definition(next));
        }
        change.objects().forEach((id, object) -> {
            hasDoorEdit |= isDoor(object) || isDoor(objects.get(id));
            setObject(id, object);
            storage.write(map -> new Write.Thing(map, id, object));
        });
        for (ChunkVersion version : change.chunks()) {
            ChunkVersion before =
                    Objects.requireNonNull(chunks.get(version.pos().key()));
            chunks.put(version);
            changedChunks.add(version.pos().key());
            storage.writeChunk(version.pos(), before.packed(), version.packed());
        }
        Write.LevelRewrite rewrite = change.rewrite();
        if (rewrite != null) {
            storage.write(map -> rewrite);
            chunks.reload(rewrite.z());
        }
    }

    private boolean isDoor(@Nullable MapObject object) {
        return UnseenDoors.standInFor(object, definition.tiles()) != null;
    }

    private List<SimInput> inputsOf(MapChange change, MapDefinition next) {
        List<SimInput> newInputs = new ArrayList<>();
        change.objects()
                .forEach((id, object) -> newInputs.add(
                        object == null ? new SimInput.ObjectRemoved(id) : new SimInput.ObjectPut(object)));
        if (change.definition() != null) {
            newInputs.add(new SimInput.MapChanged(lights.applyTo(next)));
            chunks.held().stream()
                    .filter(version -> change.affectsTraits().test(version.pos().z()))
                    .forEach(version -> describe(version, next, newInputs));
        }
        change.chunks().stream()
                .filter(version -> chunks.isHeld(version.pos().key()))
                .forEach(version -> describe(version, next, newInputs));
        return newInputs;
    }

    private void startSimulation(List<MapObject> initial) {
        MapDefinition lit = lights.applyTo(definition);
        recording = recorder == null ? null : recorder.open(lit, initial, settings, rules);
        simulation = new MapSimulation(lit, initial, settings, recording == null ? rules : recording);
        snapshots = new ActorSnapshots(simulation, actorMessages, settings.viewRadiusCells());
    }

    private void setObject(int id, @Nullable MapObject object) {
        if (!storage.isClosed()) {
            authoredDoors.noteChange(objects.get(id), object);
        }
        objects.compute(id, (key, old) -> object);
        watches.forEach(watch -> watch.note(id));
        if (objectIndex != null) {
            IndexedObject before = objectIndex.get(id);
            if (before != null) {
                objectIndex.remove(before);
            }
            if (object != null) {
                objectIndex.add(IndexedObject.of(object));
            }
        }
    }

    private void keep(MapObject object) {
        setObject(object.id(), object);
        storage.write(map -> new Write.Thing(map, object.id(), object));
    }

    private void giveToSimulation(ChunkVersion version) {
        describe(version, definition, inputs);
    }

    /** Adds the input that tells the simulation what a chunk's cells are like on such a map. */
    private void describe(ChunkVersion version, MapDefinition map, List<SimInput> into) {
        Level level = map.level(version.pos().z());
        if (level == null) {
            return;
        }
        if (chunks.isDamaged(version.pos().key())) {
            // With no tiles, all of it is outside such a level: nothing walks, falls or looks through it.
            level = level.withExtent(new Extent.Painted());
        }
        into.add(new SimInput.ChunkLoaded(
                version.pos(), new ChunkTraits(version.pos(), version.chunk(), level, map.tiles())));
    }

    private void save(MapEntry entry) {
        if (storage.isClosed()) {
            throw new TerraceException("map " + name() + " is being replaced");
        }
        storage.write(map -> new Write.Entry(map, entry));
    }

    /** The animations, effects and sounds that have started in this tick. */
    public CueList cues() {
        return cues;
    }
}
