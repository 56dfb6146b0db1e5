package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.actor.TimedEffects;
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
    private final TimedEffects effects;
    private final ActorPlacer placer;
    private final Set<Body> changed = new LinkedHashSet<>();
    private final Set<Body> teleported = new HashSet<>();

    public ActorChangeApplier(MapState state, TimedEffects effects, ActorPlacer placer) {
        this.state = state;
        this.effects = effects;
        this.placer = placer;
    }

    public void apply(Body body, ActorChange change) {
        ActorState next = change.applyTo(body.save());
        effects.forget(body);
        state.bodies().adopt(body, next);
        effects.track(body);
        if (change instanceof ActorChange.SetSpeed) {
            body.limitWait(state.longestWaitTicks(body));
        } else if (change instanceof ActorChange.Teleport) {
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
