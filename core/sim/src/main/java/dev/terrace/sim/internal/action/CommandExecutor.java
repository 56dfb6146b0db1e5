package dev.terrace.sim.internal.action;

import dev.terrace.sim.internal.actor.Body;
import dev.terrace.sim.internal.cells.ActorChunkLoader;
import dev.terrace.sim.internal.cells.MapState;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.sim.internal.move.ActorPlacer;
import dev.terrace.sim.internal.move.FootprintChecker;
import dev.terrace.sim.internal.move.FreeMovement;
import dev.terrace.sim.internal.move.MoveOutcome;
import dev.terrace.sim.internal.move.MoveRules;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.internal.command.Command;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Carries out commands, and answers each exactly once. A command that cannot run yet waits, and each actor can have one
 * waiting.
 */
public final class CommandExecutor {
    private record Pending(int sequence, Command command) {}

    private final MapState state;
    private final FootprintChecker footprints;
    private final MoveRules rules;
    private final FreeMovement freeMovement;
    private final ActorPlacer placer;
    private final ActorChunkLoader chunkLoader;
    private final InteractionRules interactions;
    private final Map<Body, Pending> waiting = new LinkedHashMap<>();

    public CommandExecutor(
            MapState state,
            FootprintChecker footprints,
            FreeMovement freeMovement,
            ActorPlacer placer,
            ActorChunkLoader chunkLoader,
            InteractionRules interactions) {
        this.state = state;
        this.footprints = footprints;
        this.rules = new MoveRules(state, footprints);
        this.freeMovement = freeMovement;
        this.placer = placer;
        this.chunkLoader = chunkLoader;
        this.interactions = interactions;
    }

    public void submit(Body body, int sequence, Command command) {
        if (waiting.containsKey(body)) {
            state.emit(new SimEvent.Acted(body.id(), sequence, Refusal.TOO_FAST));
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

    /** Runs and answers a command, or returns false if it has to wait. */
    private boolean run(Body body, int sequence, Command command) {
        if (placer.isStranded(body)) {
            answer(body, sequence, Refusal.BLOCKED);
            return true;
        }
        if (!body.isReady()) {
            return false;
        }
        if (command instanceof Command.Interact interact) {
            answer(body, sequence, interactions.perform(body, interact, 0));
            return true;
        }
        if (command instanceof Command.InteractWithin ranged) {
            answer(body, sequence, interactions.perform(body, ranged.interact(), ranged.reachCells()));
            return true;
        }
        if (command instanceof Command.Steer steer) {
            answer(body, sequence, freeMovement.perform(body, steer));
            return true;
        }
        if (command instanceof Command.SteerWithin limited) {
            answer(body, sequence, freeMovement.perform(body, limited));
            return true;
        }
        MoveOutcome move = decide(body, command);
        if (footprints.mustWait(body)) {
            return false;
        }
        chunkLoader.stopWaiting(body);
        if (move instanceof MoveOutcome.Allowed allowed) {
            carryOut(body, command, allowed);
        }
        answer(body, sequence, move instanceof MoveOutcome.Refused refused ? refused.refusal() : null);
        return true;
    }

    /**
     * Decides the outcome of a step, an ascent or a descent. The outcome is valid only if
     * {@link FootprintChecker#mustWait}, which the caller must ask next, returns false.
     */
    public MoveOutcome decide(Body body, Command command) {
        if (command instanceof Command.Step step) {
            return rules.step(body, step.direction(), step.stopRule());
        }
        return command instanceof Command.Ascend ? rules.ascend(body) : rules.descend(body);
    }

    /** Makes a move that {@link #decide} has allowed, and has the actor pay for it. */
    public void carryOut(Body body, Command command, MoveOutcome.Allowed move) {
        if (command instanceof Command.Step step) {
            body.spendStep(step.direction(), state.paceOf(body));
        } else {
            body.spend(state.settings().stepTicks());
        }
        placer.carryOut(body, move, null);
    }

    private void answer(Body body, int sequence, @Nullable Refusal refusal) {
        body.setCommandPending(false);
        state.emit(new SimEvent.Acted(body.id(), sequence, refusal));
    }
}
