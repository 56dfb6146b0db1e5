package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.sim.internal.MapSimulation;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.Status;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.Command;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds one player's commands to the game's definitions of actions, and keeps its cooldowns. It carries out the actions that
 * have no subject itself: they change nothing in the simulation, and so take no time from the player's moves. Tick thread
 * only.
 */
public final class ActionRunner {
    private final OnlinePlayer player;
    private final CommandQueue commands;

    /** The action that has gone to the simulation, whose cooldown starts if that allows it, and the tick in which it went. */
    private @Nullable ActionDefinition submitted;

    private long submittedTick;
    private int runningSequence;

    ActionRunner(OnlinePlayer player, CommandQueue commands) {
        this.player = player;
        this.commands = commands;
    }

    /** The number of the aim command that the game is handling, or 0. It lets a client match a projectile with the one that it predicted. */
    public int runningSequence() {
        return runningSequence;
    }

    /** The simulation has allowed the player's latest interaction. */
    public void carriedOut() {
        if (submitted != null) {
            startCooldown(submitted, submittedTick);
        }
    }

    void offer(ActionCatalog catalog, long tick) {
        player.disclosure().offer(catalog.all(), action -> ticksLeft(action, tick));
    }

    /** Answers the commands at the head of the queue that need no simulation. Returns false if the next command must wait. */
    boolean runLeading(PlayerListener game, long tick) {
        for (CommandQueue.Waiting next; (next = commands.peek()) != null && next.action() != null; ) {
            SimActor body = player.body();
            ActionDefinition action = game.actions().find(next.action());
            int ticksLeft = action == null ? 0 : ticksLeft(action, tick);
            if (body == null
                    || !body.isPlaced()
                    || (ticksLeft > 0 && ticksLeft <= ServerLimits.MAX_EARLY_ACTION_TICKS)) {
                return false;
            }
            if (ticksLeft > 0) {
                player.disclosure().correctCooldown(next.action());
                refuse(Refusal.COOLING_DOWN);
            } else if (!fits(next, action)) {
                refuse(Refusal.POLICY);
            } else if (next.command() == null) {
                run(game, body, requireNonNull(action), next, tick);
            } else {
                break;
            }
        }
        return true;
    }

    /** The same input, with the reach that the game has set for its action. */
    SimInput.Act submit(SimInput.Act act, ActionCatalog catalog, long tick) {
        ActionType type = commands.action();
        submitted = type == null ? null : catalog.find(type);
        submittedTick = tick;
        return submitted != null && act.command() instanceof Command.Interact interact
                ? new SimInput.Act(
                        act.actorId(), act.sequence(), new Command.InteractWithin(interact, submitted.reachCells()))
                : act;
    }

    /** Whether a command uses its action in the way that the game has defined. One with a subject needs no definition. */
    private static boolean fits(CommandQueue.Waiting command, @Nullable ActionDefinition action) {
        if (command.command() != null) {
            return action == null || !action.aimed();
        }
        return action != null && action.aimed() == (command.aim() != null) && !action.needsSubject();
    }

    private void run(
            PlayerListener game, SimActor body, ActionDefinition action, CommandQueue.Waiting command, long tick) {
        MapSimulation simulation = player.map().simulation();
        CommandQueue.Aim aim = command.aim();
        Refusal refusal = aim == null ? null : simulation.refusalOfAim(body, aim.at(), aim.z(), action.reachCells());
        if (body.has(Status.PARALYZED) || refusal != null) {
            refuse(body.has(Status.PARALYZED) ? Refusal.PARALYZED : requireNonNull(refusal));
            return;
        }
        String objection = game.objectionToAction(player, action.type());
        commands.answerNext(objection == null ? null : Refusal.POLICY, Objects.requireNonNullElse(objection, ""));
        if (objection != null || !player.isOnMap()) {
            return;
        }
        startCooldown(action, tick);
        runningSequence = command.sequence();
        if (aim == null) {
            game.performed(player, action.type());
        } else {
            game.aimed(player, action.type(), simulation.aimWithinSight(body, aim.at(), aim.z()), aim.z());
        }
        runningSequence = 0;
    }

    private void refuse(Refusal refusal) {
        commands.answerNext(refusal, refusal.message());
    }

    private void startCooldown(ActionDefinition action, long tick) {
        player.actor().startCooldown(action.type().name(), tick, cooldownTicksOf(action));
    }

    /** The stored end may be that of a longer cooldown, which the game has shortened since. */
    private int ticksLeft(ActionDefinition action, long tick) {
        long readyTick = player.actor().cooldownEnd(action.type().name());
        if (readyTick - tick > cooldownTicksOf(action)) {
            startCooldown(action, tick);
        }
        return (int) Math.max(0, Math.min(readyTick - tick, cooldownTicksOf(action)));
    }

    /** Even an action with no cooldown is used at most once a tick. */
    private static int cooldownTicksOf(ActionDefinition action) {
        return Math.max(1, action.cooldownTicks());
    }
}
