package dev.terrace.server.internal.replay;

import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimSettings;
import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;

/** One line of a recording, as JSON. {@code run} tells apart the simulations in it. */
sealed interface RecordingEntry {
    /** A simulation starts. */
    record Opened(int run, MapDefinition map, List<MapObject> objects, SimSettings settings)
            implements RecordingEntry {}

    /**
     * It ran a tick.
     *
     * @param answers what the game's rules said during the tick, in order
     */
    record Ticked(int run, long tick, List<SimInput> inputs, List<Boolean> answers, ContentHash state)
            implements RecordingEntry {}

    static Json json() {
        return new Json(RecordingEntry.class, SimInput.class, ActorChange.class, Command.class, Subject.class);
    }
}
