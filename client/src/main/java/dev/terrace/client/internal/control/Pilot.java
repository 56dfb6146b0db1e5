package dev.terrace.client.internal.control;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Moves the player: while a key is held, or along a path to a clicked cell. Paths are planned here, so they can only
 * use what the player knows. Frame thread only.
 */
public final class Pilot {
    /** A second step may be on its way, so that a slow link does not slow a run. */
    private static final int MAX_UNANSWERED_WHILE_RUNNING = 2;

    /** Refusals in a row after which a path is given up. */
    private static final int MAX_SETBACKS = 3;

    private final Commands commands;
    private final RemoteActors actors;
    private final KnownMap map;
    private @Nullable Direction held;
    private @Nullable Direction pressed;
    private @Nullable CellPos goal;
    private final Deque<Direction> path = new ArrayDeque<>();
    private @Nullable CellPos expected;
    private int setbacks;
    private boolean resting = true;
    private long nextStepNanos;

    public Pilot(Commands commands, RemoteActors actors, KnownMap map) {
        this.commands = commands;
        this.actors = actors;
        this.map = map;
    }

    /**
     * Says which way the keys point, or null. The first step after none was held may leave a ledge or take stairs; the
     * run that follows stops before them.
     */
    public void hold(@Nullable Direction direction) {
        if (direction != null) {
            stop();
            if (held == null || pressed != null) {
                pressed = direction;
            }
        }
        held = direction;
    }

    /** Starts to walk to a cell of the player's level. Returns false if no known way leads there. */
    public boolean walkTo(int x, int y) {
        RemoteActor self = actors.self();
        stop();
        if (self == null) {
            return false;
        }
        goal = new CellPos(x, y, self.z());
        setbacks = 0;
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

    /** Sends a step if one is due. */
    public void update(long stepNanos, long nowNanos) {
        RemoteActor self = actors.self();
        if (self == null || (!resting && nowNanos - nextStepNanos < 0)) {
            return;
        }
        boolean stepped = (pressed != null || held != null) ? run(self) : followPath(self);
        if (stepped) {
            // Counting from when it was due keeps the pace exact at any frame rate.
            boolean onTime = !resting && nowNanos - nextStepNanos < stepNanos / 2;
            nextStepNanos = (onTime ? nextStepNanos : nowNanos) + stepNanos;
        }
        resting = !stepped;
    }

    private boolean run(RemoteActor self) {
        if (commands.unanswered() >= MAX_UNANSWERED_WHILE_RUNNING) {
            return false;
        }
        Direction direction = requireNonNull(pressed != null ? pressed : held);
        commands.step(commands.unanswered() == 0 ? alongWalls(self, direction) : direction, pressed == null);
        pressed = null;
        return true;
    }

    /** A diagonal into a wall slides along it. */
    private Direction alongWalls(RemoteActor self, Direction direction) {
        if (!direction.isDiagonal()) {
            return direction;
        }
        boolean acrossIsOpen = CellFlags.isPassable(map.flags(self.x() + direction.dx(), self.y(), self.z()));
        boolean downIsOpen = CellFlags.isPassable(map.flags(self.x(), self.y() + direction.dy(), self.z()));
        return acrossIsOpen == downIsOpen
                ? direction
                : requireNonNull(Direction.ofStep(acrossIsOpen ? direction.dx() : 0, downIsOpen ? direction.dy() : 0));
    }

    private boolean followPath(RemoteActor self) {
        CellPos target = goal;
        if (target == null || commands.unanswered() > 0) {
            return false;
        }
        CellPos here = self.position();
        if (here.equals(expected)) {
            setbacks = 0;
        } else if (here.z() != target.z() || ++setbacks > MAX_SETBACKS || !plan(self, target)) {
            path.clear();
        }
        Direction next = path.poll();
        if (next == null) {
            stop();
            return false;
        }
        expected = here.step(next);
        commands.step(next, true);
        return true;
    }

    private boolean plan(RemoteActor self, CellPos target) {
        path.clear();
        path.addAll(new KnownWays(map, actors, self).pathTo(target));
        expected = self.position();
        if (path.isEmpty()) {
            stop();
        }
        return goal != null;
    }
}
