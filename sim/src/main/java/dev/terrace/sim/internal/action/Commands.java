package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.cells.Surroundings;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.sim.internal.move.Footing;
import dev.terrace.sim.internal.move.Move;
import dev.terrace.sim.internal.move.MoveRules;
import dev.terrace.sim.internal.move.Placer;
import dev.terrace.sim.internal.move.Steering;
import dev.terrace.world.actor.Command;
import dev.terrace.world.actor.Refusal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries out commands, and answers each exactly once. One that cannot run yet waits; an actor has room for one. */
public final class Commands {
    private record Pending(int sequence, Command command) {}

    private final MapState state;
    private final Footing footing;
    private final MoveRules rules;
    private final Steering steering;
    private final Placer placer;
    private final Surroundings surroundings;
    private final Interactions interactions;
    private final Map<Body, Pending> waiting = new LinkedHashMap<>();

    public Commands(
            MapState state, Footing footing, Placer placer, Surroundings surroundings, Interactions interactions) {
        this.state = state;
        this.footing = footing;
        this.rules = new MoveRules(state, footing);
        this.steering = new Steering(state, footing, placer);
        this.placer = placer;
        this.surroundings = surroundings;
        this.interactions = interactions;
    }

    public void submit(Body body, int sequence, Command command) {
        if (waiting.containsKey(body)) {
            state.emit(new Event.Acted(body.id(), sequence, Refusal.TOO_FAST));
        } else if (!run(body, sequence, command)) {
            waiting.put(body, new Pending(sequence, command));
            body.setCommandPending(true);
        }
    }

    public void retryWaiting() {
        waiting.entrySet()
                .removeIf(entry -> run(
                        entry.getKey(),
                        entry.getValue().sequence(),
                        entry.getValue().command()));
    }

    /** Refuses the waiting command of an actor that leaves. */
    public void cancel(Body body) {
        Pending pending = waiting.remove(body);
        if (pending != null) {
            answer(body, pending.sequence(), Refusal.BLOCKED);
        }
    }

    /** Returns false if the command has to wait. */
    private boolean run(Body body, int sequence, Command command) {
        if (placer.isStranded(body)) {
            answer(body, sequence, Refusal.BLOCKED);
            return true;
        }
        if (!body.isReady()) {
            return false;
        }
        if (command instanceof Command.Interact interact) {
            answer(body, sequence, interactions.perform(body, interact));
            return true;
        }
        if (command instanceof Command.Steer steer) {
            answer(body, sequence, steering.perform(body, steer));
            return true;
        }
        Move move = decide(body, command);
        if (footing.mustWait(body)) {
            return false;
        }
        surroundings.stopWaiting(body);
        if (move instanceof Move.Allowed allowed) {
            carryOut(body, command, allowed);
        }
        answer(body, sequence, move instanceof Move.Refused refused ? refused.refusal() : null);
        return true;
    }

    /** What would come of a command to move. Ask {@link Footing#mustWait} next. */
    Move decide(Body body, Command command) {
        if (command instanceof Command.Step step) {
            return rules.step(body, step.direction(), step.careful());
        }
        return command instanceof Command.Ascend ? rules.ascend(body) : rules.descend(body);
    }

    void carryOut(Body body, Command command, Move.Allowed move) {
        if (command instanceof Command.Step step) {
            body.face(step.direction());
            body.spend(state.settings().stepTicks());
        } else {
            body.spend(state.settings().verticalTicks());
        }
        placer.carryOut(body, move, null);
    }

    private void answer(Body body, int sequence, @Nullable Refusal refusal) {
        body.setCommandPending(false);
        state.emit(new Event.Acted(body.id(), sequence, refusal));
    }
}
