package dev.terrace.server.internal.map;

import dev.terrace.server.internal.chunk.ChunkTable;
import dev.terrace.server.internal.chunk.ChunkVersion;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.edit.MapChange;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.server.internal.replay.SimulationRecorder;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A map's simulation, with the inputs for its next tick and all that is made of it for those who watch. A map has one
 * only while it is needed.
 */
public final class RunningSimulation {
    private static final long NANOS_PER_ACTOR_OR_INPUT = 1_000;

    private final MapContext context;
    private final ChunkTable chunks;
    private final MapLights lights;
    private final ActorMessages actorMessages = new ActorMessages();
    private final WallMessages wallMessages = new WallMessages();
    private final MapProjectiles projectiles;
    private final LongSet changedChunks = new LongLinkedOpenHashSet();
    private List<SimInput> inputs = new ArrayList<>();
    private MapDefinition definition;
    private TypeMessages typeMessages;
    private MapSimulation simulation;
    private @Nullable SimulationRecorder recording;
    private ActorSnapshots snapshots;
    private long pausedUntilTick;
    private long doorEdits;
    private boolean hasDoorEdit;
    private boolean playerLeaving;

    RunningSimulation(
            MapDefinition definition,
            List<MapObject> objects,
            ChunkTable chunks,
            MapLights lights,
            MapContext context) {
        this.definition = definition;
        this.chunks = chunks;
        this.lights = lights;
        this.context = context;
        projectiles = new MapProjectiles(context.settings().viewRadiusCells());
        typeMessages = new TypeMessages(definition.tiles());
        start(objects);
    }

    MapSimulation simulation() {
        return simulation;
    }

    public ActorSnapshots snapshots() {
        return snapshots;
    }

    public ActorMessages actorMessages() {
        return actorMessages;
    }

    public TypeMessages typeMessages() {
        return typeMessages;
    }

    public WallMessages wallMessages() {
        return wallMessages;
    }

    public MapProjectiles projectiles() {
        return projectiles;
    }

    /** The keys of the chunks that were edited in this tick. */
    public LongSet changedChunks() {
        return changedChunks;
    }

    /** A counter that grows whenever the simulation has taken in an edit that adds, changes or removes one of the {@link UnseenDoors}. */
    public long doorEdits() {
        return doorEdits;
    }

    void submit(SimInput input) {
        inputs.add(input);
        if (input instanceof SimInput.Leave leave) {
            SimActor actor = simulation.actor(leave.actorId());
            playerLeaving |= actor != null && actor.isPlayer();
        }
    }

    boolean isPlayerLeaving() {
        return playerLeaving;
    }

    long nanos() {
        return NANOS_PER_ACTOR_OR_INPUT * (simulation.actors().size() + inputs.size());
    }

    boolean hasInputs() {
        return !inputs.isEmpty();
    }

    /** Whether a new one, made of the map as it is now, would do just as well. */
    boolean isIdle() {
        return inputs.isEmpty() && simulation.actors().isEmpty() && projectiles.isEmpty();
    }

    boolean isPaused(long tick) {
        return tick < pausedUntilTick;
    }

    /** Runs the simulation on the inputs so far, and returns what happened. */
    List<SimEvent> tick(long tick) {
        if (lights.updateDarkness()) {
            inputs.add(new SimInput.MapChanged(lights.applyTo(definition)));
        }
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

    /** Does what the events of the last tick ask of the chunks and messages, and gives each changed object to {@code keep}. */
    void follow(List<SimEvent> events, Consumer<MapObject> keep) {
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
                keep.accept(changed.object());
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

    /** See {@link RunningMap#restartSimulation}. */
    void restart(List<MapObject> objects, long tick) {
        pausedUntilTick = tick + ServerLimits.TICKS_PER_SECOND;
        chunks.releaseAll();
        projectiles.clear();
        start(objects);
    }

    void endTick() {
        changedChunks.clear();
        projectiles.endTick();
        wallMessages.changes().clear();
    }

    void evictIdleWallPatches() {
        definition.levels().forEach(level -> simulation.walls(level.z()).evictIdlePatches());
    }

    /**
     * Takes in a change that is about to be made to the map. If it throws, it has changed nothing.
     *
     * @param objects the map's objects before the change
     */
    void takeIn(MapChange change, Map<Integer, MapObject> objects) {
        MapDefinition next = Objects.requireNonNullElse(change.definition(), definition);
        boolean sameTypes = change.definition() == null || next.tiles().equals(definition.tiles());
        TypeMessages nextTypes = sameTypes ? typeMessages : new TypeMessages(next.tiles());
        inputs.addAll(inputsOf(change, next));
        definition = next;
        typeMessages = nextTypes;
        change.objects().forEach((id, object) -> hasDoorEdit |= isDoor(object) || isDoor(objects.get(id)));
        change.chunks().forEach(version -> changedChunks.add(version.pos().key()));
    }

    /** Gives the simulation a chunk that it has asked for. */
    void give(ChunkVersion version) {
        describe(version, definition, inputs);
    }

    private void start(List<MapObject> objects) {
        SimSettings settings = context.settings();
        Recorder recorder = context.recorder();
        MapDefinition lit = lights.applyTo(definition);
        recording = recorder == null ? null : recorder.open(lit, objects, settings, context.rules());
        simulation = new MapSimulation(lit, objects, settings, recording == null ? context.rules() : recording);
        snapshots = new ActorSnapshots(simulation, actorMessages, settings.viewRadiusCells());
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
}
