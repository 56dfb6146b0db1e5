package dev.terrace.client.internal.control;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Moves the player: while a key is held, or along a path to a clicked cell. Paths are planned here, so they can only
 * use what the player knows. Frame thread only.
 */
public final class MovementController {
    /** How far the player may be ahead of the server, so that a slow link does not slow a run. */
    private static final long MAX_LEAD_NANOS = TimeUnit.MILLISECONDS.toNanos(600);

    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);
    /** Refusals in a row after which a path is given up. */
    private static final int MAX_SETBACKS = 3;

    private final CommandSender commands;
    private final RemoteActors actors;
    private final Prediction prediction;
    private final Deque<Direction> path = new ArrayDeque<>();
    private @Nullable Direction held;
    private @Nullable Direction pressed;
    /** Under free movement, the way of a new key press, until that has taken the player to the edge of its cell. */
    private @Nullable Direction firstWay;

    private @Nullable CellPos goal;
    private @Nullable CellPos expected;
    private int setbacks;
    private boolean resting = true;
    private long nextMoveNanos;

    public MovementController(CommandSender commands, RemoteActors actors, Prediction prediction) {
        this.commands = commands;
        this.actors = actors;
        this.prediction = prediction;
    }

    /**
     * Says which way the keys point, or null. After none was held, the move into the next cell may leave a ledge or take
     * stairs. The run that follows stops before them, but passes a portal that keeps the level.
     */
    public void hold(@Nullable Direction direction) {
        if (direction != null) {
            stop();
            if (held == null || pressed != null) {
                pressed = direction;
                prediction.forgetRefusals();
            }
        }
        held = direction;
    }

    /** Starts to walk to a cell of the player's level, or as near as it can. Returns false if it gets no nearer. */
    public boolean walkTo(int x, int y) {
        RemoteActor self = actors.self();
        stop();
        if (self == null) {
            return false;
        }
        goal = new CellPos(x, y, self.z());
        setbacks = 0;
        prediction.forgetRefusals();
        return plan(self, goal);
    }

    /** Where the path leads, or null if there is none. */
    public @Nullable CellPos goal() {
        return goal;
    }

    public void stop() {
        goal = null;
        path.clear();
    }

    /** Takes in where a message left the player. A path does not lead back from a teleport. */
    public void noteMove(CellPos from, CellPos to) {
        if (Math.abs((long) to.x() - from.x()) > 1 || Math.abs((long) to.y() - from.y()) > 1) {
            stop();
        }
    }

    /** Cancels the path, and returns the command's sequence number. */
    public int ascend() {
        stop();
        return commands.vertical(1);
    }

    /** Cancels the path, and returns the command's sequence number. */
    public int descend() {
        stop();
        return commands.vertical(-1);
    }

    /** Sends the moves that are due: several, if a frame is longer than a tick of free movement. */
    public void update(long nowNanos) {
        RemoteActor self = actors.self();
        // A step that began at a lower speed must not hold up the next for longer than a step lasts now.
        if (nextMoveNanos - nowNanos > prediction.stepNanos()) {
            nextMoveNanos = nowNanos + prediction.stepNanos();
        }
        while (self != null && (resting || nowNanos - nextMoveNanos >= 0)) {
            prediction.show(nowNanos);
            long costNanos = move(self);
            if (costNanos == 0) {
                resting = true;
                break;
            }
            // Counting from when it was due keeps the pace exact at any frame rate.
            boolean onTime = !resting && nowNanos - nextMoveNanos < prediction.stepNanos() / 2 + TICK_NANOS;
            nextMoveNanos = (onTime ? nextMoveNanos : nowNanos) + costNanos;
            resting = false;
        }
        prediction.show(nowNanos);
    }

    /** Sends one move if there is one to make, and returns how long it takes. */
    private long move(RemoteActor self) {
        Direction way = pressed != null ? pressed : held;
        if (prediction.movement() == Movement.FREE && goal == null) {
            return steer(self, way) ? TICK_NANOS : 0;
        }
        if (commands.unanswered() * prediction.stepNanos() >= MAX_LEAD_NANOS) {
            return 0;
        }
        return (way != null ? run(self, way) : followPath(self)) ? prediction.stepNanos() : 0;
    }

    private boolean steer(RemoteActor self, @Nullable Direction way) {
        boolean wanted = pressed != null
                || (!prediction.isParalyzed()
                        && (way != null || !prediction.motion().isResting()));
        if (!wanted || commands.unanswered() * TICK_NANOS >= MAX_LEAD_NANOS) {
            return false;
        }
        boolean careful = way == null || (pressed == null && way != firstWay);
        Command.Steer steer = way == null
                ? new Command.Steer(0, 0, StopRule.RUN)
                : new Command.Steer(
                        way.dx() * Command.Steer.FULL,
                        way.dy() * Command.Steer.FULL,
                        careful ? StopRule.RUN : StopRule.NONE);
        firstWay = careful || prediction.leavesCell(self, steer) ? null : way;
        commands.steer(steer);
        pressed = null;
        return true;
    }

    private boolean run(RemoteActor self, Direction way) {
        // A step that may be refused, or may lead anywhere, is answered before the run goes on.
        if (!prediction.isSure()) {
            return false;
        }
        commands.step(alongWalls(self, way), pressed == null ? StopRule.RUN : StopRule.NONE);
        pressed = null;
        return true;
    }

    /** A diagonal into a wall slides along it. */
    private Direction alongWalls(RemoteActor self, Direction way) {
        KnownTerrain ways = prediction.ways(self);
        CellPos here = hereOf(self);
        if (!way.isDiagonal() || ways.isOpen(here.x(), here.y(), way)) {
            return way;
        }
        Direction across = way.dx() > 0 ? Direction.E : Direction.W;
        Direction down = way.dy() > 0 ? Direction.S : Direction.N;
        boolean acrossIsOpen = ways.isOpen(here.x(), here.y(), across);
        return acrossIsOpen == ways.isOpen(here.x(), here.y(), down) ? way : acrossIsOpen ? across : down;
    }

    private boolean followPath(RemoteActor self) {
        CellPos target = goal;
        if (target == null || !prediction.isSure()) {
            return false;
        }
        CellPos here = hereOf(self);
        if (here.equals(expected)) {
            setbacks = commands.unanswered() == 0 ? 0 : setbacks;
        } else if (here.z() != target.z() || ++setbacks > MAX_SETBACKS || !plan(self, target)) {
            stop();
        }
        Direction next = path.poll();
        if (next == null) {
            if (commands.unanswered() == 0) {
                stop();
            }
            return false;
        }
        expected = here.step(next);
        // One who clicks on a door or on stairs means to take them, but not those that merely lie on the way.
        commands.step(next, target.equals(expected) ? StopRule.NONE : StopRule.PATH);
        return true;
    }

    private boolean plan(RemoteActor self, CellPos target) {
        expected = hereOf(self);
        path.clear();
        path.addAll(prediction.ways(self).path(expected.x(), expected.y(), target));
        if (path.isEmpty()) {
            stop();
        }
        return goal != null;
    }

    private CellPos hereOf(RemoteActor self) {
        return new CellPos(prediction.motion().cellX(), prediction.motion().cellY(), self.z());
    }
}
