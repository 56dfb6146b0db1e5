package dev.terrace.server.internal.map;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.Input;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.Write;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;

/** One map's simulation, with the chunks that it needs and the inputs for its next tick. Tick thread only. */
public final class RunningMap {
    private final Saver saver;
    private final MapSimulation simulation;
    private final ChunkTable chunks;
    private final TypeMessages typeMessages;
    private final ActorMessages actorMessages = new ActorMessages();
    private final LongSet changedChunks = new LongLinkedOpenHashSet();
    private List<Input> inputs = new ArrayList<>();
    private MapDefinition definition;

    public RunningMap(MapSource source, SimSettings settings, Storage storage) {
        definition = source.definition();
        saver = storage.saver();
        simulation = new MapSimulation(definition, source.objects(), settings);
        typeMessages = new TypeMessages(definition.tiles());
        chunks = new ChunkTable(definition.name(), storage, this::giveToSimulation);
    }

    public String name() {
        return definition.name();
    }

    public MapDefinition definition() {
        return definition;
    }

    /** For its queries. Changes go through {@link #submit}. */
    public MapSimulation simulation() {
        return simulation;
    }

    public ChunkTable chunks() {
        return chunks;
    }

    public TypeMessages typeMessages() {
        return typeMessages;
    }

    public ActorMessages actorMessages() {
        return actorMessages;
    }

    /** The keys of the chunks that were edited in this tick. */
    public LongSet changedChunks() {
        return changedChunks;
    }

    public void submit(Input input) {
        inputs.add(input);
    }

    public boolean hasInputs() {
        return !inputs.isEmpty();
    }

    /** Runs the simulation on the inputs so far, and returns what happened. */
    public List<Event> simulate(long tick) {
        List<Input> batch = inputs;
        inputs = new ArrayList<>();
        List<Event> events = simulation.tick(tick, batch);
        for (Event event : events) {
            if (event instanceof Event.ChunkNeeded needed) {
                chunks.hold(needed.pos().key());
            } else if (event instanceof Event.ChunkReleased released) {
                chunks.release(released.pos().key());
            } else if (event instanceof Event.ObjectChanged changed) {
                saver.write(new Write.Thing(name(), changed.object().id(), changed.object()));
            }
        }
        return events;
    }

    /** Call it after the players have been told of this tick. */
    public void endTick(long tick, long chunkBudgetBytes) {
        changedChunks.clear();
        actorMessages.clear();
        chunks.evict(chunkBudgetBytes);
        if (tick % ServerLimits.TICKS_PER_SECOND == 0) {
            chunks.retryFailedLoads();
        }
    }

    void put(ChunkVersion version) {
        chunks.put(version);
        changedChunks.add(version.pos().key());
        saver.write(new Write.Tiles(name(), version.pos(), version.packed()));
    }

    void put(Level level) {
        redefine(definition.withLevel(level));
        chunks.reportHeld(level.z());
    }

    void redefine(MapDefinition next) {
        definition = next;
        submit(new Input.MapChanged(definition));
        saver.write(new Write.Definition(definition));
    }

    void put(MapObject object) {
        submit(new Input.ObjectPut(object));
        saver.write(new Write.Thing(name(), object.id(), object));
    }

    void removeObject(int id) {
        submit(new Input.ObjectRemoved(id));
        saver.write(new Write.Thing(name(), id, null));
    }

    private void giveToSimulation(ChunkVersion version) {
        Level level = requireNonNull(definition.level(version.pos().z()));
        if (chunks.isDamaged(version.pos().key())) {
            // With no tiles, all of it is outside such a level: nothing walks, falls or looks through it.
            level = level.withExtent(new Extent.Painted());
        }
        submit(new Input.ChunkLoaded(
                version.pos(), new ChunkTraits(version.pos(), version.chunk(), level, definition.tiles())));
    }
}
