package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.FlightGrants;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Takes in changes to actors, and then settles those actors. Nobody settles until {@link #settle} is called, so a teleport
 * to a private level works whether the admission comes just before it or just after.
 */
public final class ActorChangeApplier {
    private final MapState state;
    private final FlightGrants grants;
    private final ActorPlacer placer;
    private final Set<Body> changed = new LinkedHashSet<>();
    private final Set<Body> teleported = new HashSet<>();

    public ActorChangeApplier(MapState state, FlightGrants grants, ActorPlacer placer) {
        this.state = state;
        this.grants = grants;
        this.placer = placer;
    }

    public void apply(Body body, ActorChange change) {
        ActorState next = change.applyTo(body.save());
        grants.forget(body);
        state.bodies().adopt(body, next);
        grants.track(body);
        if (change instanceof ActorChange.Teleport) {
            placer.lift(body, next.position());
            teleported.add(body);
        }
        body.countChange();
        changed.add(body);
    }

    /** Settles the changed actors, in the order of their first changes. */
    public void settle() {
        for (Body body : changed) {
            if (teleported.remove(body)) {
                placer.send(body, body.position());
            } else {
                placer.check(body);
            }
        }
        changed.clear();
    }
}
