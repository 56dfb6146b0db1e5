package dev.terrace.server.internal.replay;

import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.internal.actor.ActorState;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;

/** Sums up a simulation after a tick: every actor and projectile, and all that happened. Tiles and objects change only by those and by inputs. */
final class StateHash {
    private StateHash() {}

    static ContentHash of(MapSimulation simulation, List<SimEvent> events) {
        Bytes.Writer out = new Bytes.Writer(0);
        for (SimActor actor : simulation.actors()) {
            ActorState saved = simulation.save(actor);
            out.text(List.of(
                            actor.id(),
                            actor.motion(),
                            actor.z(),
                            actor.facing(),
                            actor.flying(),
                            actor.isPlaced(),
                            actor.isIdle(),
                            new TreeMap<>(saved.flightSources()),
                            new TreeSet<>(saved.statuses()),
                            saved.admissions().stream()
                                    .map(Object::toString)
                                    .sorted()
                                    .toList(),
                            String.valueOf(saved.lastStood()))
                    .toString());
        }
        simulation.projectileMoves().forEach(move -> out.text(move.id() + " " + move.legs()));
        // A saved player's sets print in an order of the JVM's choosing, and were hashed a tick ago.
        events.forEach(
                event -> out.text(event instanceof SimEvent.Left left ? "left " + left.actorId() : event.toString()));
        return ContentHash.of(out.toArray());
    }
}
