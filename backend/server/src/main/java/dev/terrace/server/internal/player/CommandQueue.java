package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Interaction;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One player's commands, from the wire until the simulation has answered them. One thread at a time. */
final class CommandQueue {
    record Aim(Point at, int z) {}

    /**
     * A command that has not been looked at yet.
     *
     * @param command what the simulation is to do, or null for an action that is aimed or has no subject
     */
    record Waiting(
            int sequence,
            @Nullable Command command,
            @Nullable ActionType action,
            @Nullable Aim aim) {}

    private final Disclosure disclosure;
    private final Queue<Waiting> waiting = new ArrayDeque<>();
    private int lastSequence;
    private boolean awaitsAnswer;
    private @Nullable ActionType action;

    CommandQueue(Disclosure disclosure) {
        this.disclosure = disclosure;
    }

    /** Throws a {@link TerraceException}, and takes none of them, if one is malformed. */
    void add(List<Wire.Command> commands) {
        if (commands.isEmpty()) {
            return;
        }
        WorldLimits.checkRange(
                "the number of commands in a message", commands.size(), 1, ServerLimits.MAX_COMMANDS_PER_MESSAGE);
        List<Waiting> decoded = new ArrayList<>(commands.size());
        for (Wire.Command command : commands) {
            decoded.add(decode(command));
        }
        decoded.forEach(this::add);
    }

    /** The next command, if the last is answered. It stays in the queue. */
    @Nullable
    Waiting peek() {
        return awaitsAnswer ? null : waiting.peek();
    }

    /** Takes the command that {@link #peek} shows, and answers it. */
    void answerNext(@Nullable Refusal refusal, String message) {
        answer(waiting.remove().sequence(), refusal, message);
    }

    /** The next command, if the last is answered and the actor may act. It must be one for the simulation. */
    SimInput.@Nullable Act next(SimActor actor) {
        if (awaitsAnswer || waiting.isEmpty() || !actor.isIdle()) {
            return null;
        }
        awaitsAnswer = true;
        Waiting next = waiting.remove();
        action = next.action();
        return new SimInput.Act(
                actor.id(), next.sequence(), disclosure.withoutHiddenSubject(requireNonNull(next.command())));
    }

    /** The action of the latest command, or null if that command is not an action. */
    @Nullable
    ActionType action() {
        return action;
    }

    void answer(int sequence, @Nullable Refusal refusal, String message) {
        awaitsAnswer = false;
        if (refusal != null) {
            disclosure.refuse(sequence, refusal, message);
        }
        // Commands that were refused for coming too fast count as done once all earlier ones are.
        disclosure.done(waiting.isEmpty() ? lastSequence : sequence);
    }

    /** Drops commands that were meant for a map that the player has left. */
    void clear() {
        waiting.clear();
        answer(lastSequence, null, "");
    }

    boolean isEmpty() {
        return waiting.isEmpty() && !awaitsAnswer;
    }

    private void add(Waiting command) {
        if (command.sequence() <= lastSequence) {
            return;
        }
        lastSequence = command.sequence();
        if (waiting.size() < ServerLimits.MAX_WAITING_COMMANDS) {
            waiting.add(command);
        } else {
            disclosure.refuse(command.sequence(), Refusal.TOO_FAST, Refusal.TOO_FAST.message());
        }
    }

    private Waiting decode(Wire.Command wire) {
        Command command = switch (wire.getKindCase()) {
            case STEP ->
                new Command.Step(
                        ValueCodec.direction(wire.getStep().getDirection()),
                        stopRuleOf(wire.getStep().getCareful(), wire.getStep().getRunning()));
            case STEER ->
                new Command.Steer(
                        wire.getSteer().getX(),
                        wire.getSteer().getY(),
                        stopRuleOf(wire.getSteer().getCareful(), wire.getSteer().getRunning()));
            case VERTICAL -> vertical(wire.getVertical());
            case INTERACT ->
                new Command.Interact(
                        ValueCodec.constant(
                                Interaction.class, wire.getInteract().getInteraction()),
                        disclosure.resolve(wire.getInteract()));
            case AIM, PERFORM -> null;
            case KIND_NOT_SET -> throw new TerraceException("a command is of no known kind");
        };
        return new Waiting(wire.getSequence(), command, actionOf(wire), wire.hasAim() ? aimOf(wire.getAim()) : null);
    }

    private static @Nullable ActionType actionOf(Wire.Command wire) {
        return switch (wire.getKindCase()) {
            case INTERACT -> GameCodec.decode(wire.getInteract());
            case AIM -> new ActionType(wire.getAim().getAction());
            case PERFORM -> new ActionType(wire.getPerform());
            default -> null;
        };
    }

    private static Aim aimOf(Wire.Aim wire) {
        Point at = ValueCodec.point(wire.getX(), wire.getY());
        return new Aim(at, at.cell(wire.getZ()).z());
    }

    private static Command vertical(int levels) {
        return switch (levels) {
            case 1 -> new Command.Ascend();
            case -1 -> new Command.Descend();
            default -> throw new TerraceException("a vertical step is " + levels + ", but must be 1 or -1");
        };
    }

    private static StopRule stopRuleOf(boolean careful, boolean running) {
        return !careful ? StopRule.NONE : running ? StopRule.RUN : StopRule.PATH;
    }
}
