package dev.terrace.server.internal.map;

import dev.terrace.server.internal.chunk.ChunkTable;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.edit.EditQueue;
import dev.terrace.server.internal.edit.EditTarget;
import dev.terrace.server.internal.edit.MapChange;
import dev.terrace.server.internal.edit.ObjectOriginals;
import dev.terrace.server.internal.media.CueList;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.cells.MapObjects;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One map of this server. Its definition, data, queue of edits and storage are always at hand. Its objects, chunks and
 * simulation are opened by whatever asks for them, and the map is then <em>active</em>. Once nothing has used it for a
 * while it is put away, and no tick looks at it. Tick thread only.
 */
public final class RunningMap implements EditTarget {
    private static final int PUT_AWAY = -1;

    private final long serial;
    private final MapContext context;
    private final MapStorage storage;
    private final ObjectTable objects;
    private final EditQueue edits;
    private final ObjectIds objectIds;
    private final SavedMapState state;
    private final ObjectOriginals originals;
    private final MapLights lights;
    private final CueList cues = new CueList();

    /** For an instance, the names of the players who have been on it. */
    private final Set<String> visitors = new HashSet<>();

    private MapDefinition definition;
    private @Nullable ChunkTable chunks;
    private @Nullable RunningSimulation running;
    private long simulatedTicks;

    /** How many ticks have passed since it was last used, or {@link #PUT_AWAY}. */
    private int idleTicks = PUT_AWAY;

    /** {@code serial} orders the maps of a server. */
    RunningMap(long serial, MapContent content, MapStorage storage, ObjectIds objectIds, MapContext context) {
        this.serial = serial;
        this.storage = storage;
        this.objectIds = objectIds;
        this.context = context;
        definition = context.shared().share(content.definition());
        objects = new ObjectTable(content.objects());
        state = new SavedMapState(content.entries(), this::save);
        originals = new ObjectOriginals(content.entries(), content.madeByGames(), storage);
        lights = new MapLights(context.active()::endedTicks);
        edits = new EditQueue(this, this::apply, context.edits());
        state.nextTimerTick().ifPresent(tick -> context.timers().add(this, tick));
        activate();
        if (!objects.areQuickToOpen()) {
            running();
        }
    }

    @Override
    public String name() {
        return definition.name();
    }

    @Override
    public MapDefinition definition() {
        return definition;
    }

    public SimSettings settings() {
        return context.settings();
    }

    /** The simulation, to be queried only. Changes go through {@link #submit}. */
    public MapSimulation simulation() {
        return running().simulation();
    }

    /** The actors of its simulation. This starts none. */
    public Collection<SimActor> simulatedActors() {
        return running == null ? List.of() : running.simulation().actors();
    }

    @Override
    public MapStorage storage() {
        return storage;
    }

    @Override
    public NavigableMap<Integer, MapObject> objects() {
        activate();
        return objects.byId();
    }

    @Override
    public MapObjects objectIndex() {
        activate();
        return objects.index();
    }

    /** Its objects with the role of an NPC. This unpacks no others. */
    public List<MapObject> npcPlaces() {
        return objects.npcPlaces();
    }

    @Override
    public ObjectOriginals originals() {
        return originals;
    }

    /** Starts to note which objects change. That ends when the caller lets go of the result. A feed may call it while it sends. */
    public ObjectWatch watchObjects() {
        return objects.watch();
    }

    @Override
    public WallIndex walls(int z) {
        return simulation().walls(z);
    }

    /** A count that grows whenever the simulation may have moved its actors. */
    public long simulatedTicks() {
        return simulatedTicks;
    }

    public SavedMapState state() {
        return state;
    }

    public EditQueue edits() {
        activate();
        return edits;
    }

    /** An id for an object that the game makes. */
    public int newObjectId() {
        return objectIds.reserve(
                1,
                WorldLimits.FIRST_GAME_OBJECT_ID,
                objects().navigableKeySet(),
                originals.byId().navigableKeySet());
    }

    @Override
    public int reserveObjectIds(int count) {
        return objectIds.reserve(
                count, 1, objects().navigableKeySet(), originals.byId().navigableKeySet());
    }

    @Override
    public ChunkTable chunks() {
        activate();
        if (chunks == null) {
            chunks = new ChunkTable(name(), storage, version -> running().give(version));
        }
        return chunks;
    }

    public MapLights lights() {
        return lights;
    }

    /** The animations, effects and sounds that have started in this tick. */
    public CueList cues() {
        activate();
        return cues;
    }

    /** Its simulation with what viewers are sent of it. This starts one if it has none. */
    public RunningSimulation running() {
        activate();
        if (running == null) {
            storage.phase().checkSerial();
            running =
                    new RunningSimulation(definition, List.copyOf(objects.byId().values()), chunks(), lights, context);
        }
        return running;
    }

    public void setLight(int z, AmbientLight light, int fadeTicks) {
        Level level = definition.level(z);
        if (level == null) {
            throw new TerraceException("map " + name() + " has no level " + z);
        }
        lights.set(level, light, fadeTicks);
    }

    public void noteVisitor(String player) {
        if (storage.isInstance()) {
            visitors.add(player);
        }
    }

    /** Those who have been on this very instance, and not only on an earlier one of the same name. */
    public Set<String> visitors() {
        return Collections.unmodifiableSet(visitors);
    }

    public void submit(SimInput input) {
        storage.phase().checkSerial();
        running().submit(input);
    }

    public boolean hasInputs() {
        return running != null && running.hasInputs();
    }

    /** Whether the next tick of the simulation lets a player go. */
    public boolean isPlayerLeaving() {
        return running != null && running.isPlayerLeaving();
    }

    /** A rough guess at how long that tick takes. */
    public long simulationNanos() {
        return running == null ? 0 : running.nanos();
    }

    /**
     * Runs the simulation, if it has one, on the inputs so far, and returns what happened, for {@link #takeIn}. It writes
     * only what is this map's own, so it may be a task of a parallel phase.
     */
    public List<SimEvent> simulate(long tick) {
        if (running == null || running.isPaused(tick)) {
            return List.of();
        }
        simulatedTicks++;
        return running.tick(tick);
    }

    /** Acts on those events of its simulation that concern the map itself. */
    public void takeIn(List<SimEvent> events) {
        if (running != null) {
            running.follow(events, object -> setInPlay(object.id(), object));
        }
    }

    /**
     * Replaces the simulation with one that has no actors, made from the map as it is now. That one waits a second, so
     * that a fault which comes back at once does not take all of the server's time.
     */
    public void restartSimulation(long tick) {
        running().restart(List.copyOf(objects().values()), tick);
    }

    /** Call it after the players have been told of this tick. */
    public void endTick(long tick) {
        cues.clear();
        boolean evictsIdle = tick % ServerLimits.IDLE_CHUNK_TICKS == 0;
        if (running != null) {
            running.endTick();
            if (evictsIdle) {
                running.evictIdleWallPatches();
            }
        }
        if (chunks != null && evictsIdle) {
            chunks.evictIdle();
        }
        if (tick % ServerLimits.TICKS_PER_SECOND == 0) {
            if (chunks != null) {
                chunks.retryFailedLoads();
            }
            storage.retry();
        }
    }

    /** Has the ticks look at it for a while. On a map with actors this writes nothing, so its viewers may share it. */
    public void activate() {
        if (idleTicks != 0) {
            storage.phase().checkSerial();
            if (idleTicks == PUT_AWAY) {
                context.active().add(this);
            }
            idleTicks = 0;
        }
    }

    /** Stops saving and loading, and refuses all edits, as the stored map is about to be replaced or dropped. */
    public void close() {
        storage.close();
        edits.close();
    }

    /** Closes it for good. It counts as active from now on, so that no later use brings it back to the ticks. */
    void remove() {
        close();
        idleTicks = 0;
        context.active().remove(this);
        context.timers().remove(this);
    }

    /** Counts one more tick, and returns for how many it has had nothing to do. */
    int countIdleTick() {
        boolean busy = (running != null && !running.isIdle())
                || (chunks != null && !chunks.isEmpty())
                || edits.size() > 0
                || storage.isDetaching();
        idleTicks = busy ? 0 : idleTicks + 1;
        return idleTicks;
    }

    /** It must have nothing to do. One that would take too long to open again stays open. */
    void putAway() {
        idleTicks = PUT_AWAY;
        context.active().remove(this);
        if (objects.areQuickToOpen()) {
            running = null;
            chunks = null;
            objects.pack();
        }
    }

    /** The same as {@link #edits}, for the tick's own loops, which do not count as a use. */
    EditQueue waitingEdits() {
        return edits;
    }

    long chunkBytes() {
        return chunks == null ? 0 : chunks.heapBytes();
    }

    long serial() {
        return serial;
    }

    ObjectIds objectIds() {
        return objectIds;
    }

    /** Makes the whole change. If it throws, it has changed nothing. */
    private void apply(MapChange change) {
        if (running != null) {
            running.takeIn(change, objects());
        }

        // Nothing below can fail, so the change is made whole or not at all.
        MapDefinition next = change.definition();
        if (next != null) {
            definition = next;
            storage.write(map -> new Write.Definition(next));
        }
        change.objects().forEach((id, object) -> {
            if (change.authored().containsKey(id)) {
                originals.noteAuthored(id, change.authored().get(id), object);
                setObject(id, object);
            } else {
                setInPlay(id, object);
            }
        });
        for (ChunkVersion version : change.chunks()) {
            ChunkVersion before =
                    Objects.requireNonNull(chunks().get(version.pos().key()));
            chunks().put(version);
            storage.writeChunk(version.pos(), before.packed(), version.packed());
        }
        Write.LevelRewrite rewrite = change.rewrite();
        if (rewrite != null) {
            storage.write(map -> rewrite);
            chunks().reload(rewrite.z());
        }
    }

    private void setInPlay(int id, @Nullable MapObject object) {
        originals.notePlay(id, objects().get(id), object);
        setObject(id, object);
    }

    private void setObject(int id, @Nullable MapObject object) {
        objects.set(id, object);
        storage.write(map -> new Write.Thing(map, id, object));
    }

    private void save(MapEntry entry) {
        if (storage.isClosed()) {
            throw new TerraceException("map " + name() + " is being replaced");
        }
        storage.write(map -> new Write.Entry(map, entry));
        if (entry.kind() == MapEntry.Kind.TIMER && !entry.isRemoval()) {
            context.timers().add(this, entry.dueTick());
        }
    }
}
