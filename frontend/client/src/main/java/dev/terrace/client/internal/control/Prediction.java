package dev.terrace.client.internal.control;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.TerrainCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.Obstacles;
import dev.terrace.sim.internal.motion.Pace;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.actor.Locomotion;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.map.Movement;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Where the player will be once the server has answered: the server's last word, with the unanswered moves played on
 * it. Only sideways movement is predicted. Frame thread only.
 */
public final class Prediction {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    /** A step's outcome is judged once, as it is sent, so that the player never goes back unless it is refused. */
    private record Move(int sequence, Command command, boolean foreseen) {}

    private final KnownMap map;
    private final RemoteActors actors;
    private final NearbyBodies others;
    private final Deque<Move> unanswered = new ArrayDeque<>();

    /** Cells that looked open and were refused, as stairs are to a run, since the player last chose where to go. */
    private final Set<CellPos> refusedCells = new HashSet<>();

    private Movement movement = Movement.GRID;
    private boolean bodyCollision = true;
    private boolean paralyzed;
    private int stepTicks = 1;
    private int speed = Locomotion.WORLD_SPEED;

    /** Kept because each frame asks for it, and working it out allocates. */
    private long stepNanos = stepNanosAt(speed);

    private int terrains = CellFlags.LAND;
    private Wire.Velocity velocity = Wire.Velocity.getDefaultInstance();
    private Motion motion = Motion.restingAt(Point.ZERO);
    private boolean sure = true;
    private boolean stale;

    public Prediction(KnownMap map, RemoteActors actors) {
        this.map = map;
        this.actors = actors;
        this.others = new NearbyBodies(actors);
    }

    /** Takes in a message, before the actors do. */
    public void read(Wire.ServerMessage message) {
        if (message.hasWelcome()) {
            stepTicks = WorldLimits.checkRange(
                    "the ticks of a step", message.getWelcome().getStepTicks(), 1, SimLimits.MAX_ACTION_TICKS);
        }
        if (!message.getEnteredMap().isEmpty()) {
            unanswered.clear();
            refusedCells.clear();
            velocity = Wire.Velocity.getDefaultInstance();
        }
        if (message.hasOwnState()) {
            movement = message.getOwnState().getFreeMovement() ? Movement.FREE : Movement.GRID;
            bodyCollision = !message.getOwnState().getActorsOverlap();
            paralyzed = message.getOwnState().getParalyzed();
            speed = message.getOwnState().getSpeed();
            terrains = TerrainCodec.decode(message.getOwnState());
        }
        // A refusal is matched against the state that its move started from, so this comes before the new velocity.
        message.getRefusedList().forEach(this::noteRefusal);
        if (message.hasWelcome() || message.hasOwnState()) {
            stepNanos = stepNanosAt(speed);
        }
        if (movement == Movement.FREE) {
            others.notePositions();
        }
        if (message.hasOwnVelocity()) {
            velocity = message.getOwnVelocity();
            WorldLimits.checkRange(
                    "a speed", Math.abs((long) velocity.getX()) + Math.abs((long) velocity.getY()), 0, Glide.MAX_SPEED);
        }
        while (!unanswered.isEmpty() && unanswered.peek().sequence() <= message.getDoneSequence()) {
            unanswered.remove();
        }
        stale = true;
    }

    /** Has the player drawn where it is predicted to be. It does nothing if nothing was sent or heard. */
    public void show(long nowNanos) {
        RemoteActor self = actors.self();
        if (self != null && stale) {
            stale = false;
            replay(self);
            boolean onGrid = motion.centre().equals(Point.centreOf(motion.cellX(), motion.cellY()));
            self.aimAt(motion.x(), motion.y(), onGrid ? stepNanos() : TICK_NANOS, nowNanos);
        }
    }

    /** How long a step of the player lasts. */
    public long stepNanos() {
        return stepNanos;
    }

    /** How long a step on this map lasts at a {@link Locomotion#speed}. */
    public long stepNanosAt(int anySpeed) {
        return paceAt(anySpeed).stepMilliticks() * TICK_NANOS / Pace.MILLITICKS_PER_TICK;
    }

    private Pace paceAt(int anySpeed) {
        return Pace.of(
                WorldLimits.checkRange("an actor's speed", anySpeed, 0, SimLimits.MAX_SPEED_MILLICELLS_PER_SECOND),
                stepTicks,
                movement);
    }

    Movement movement() {
        return movement;
    }

    boolean isParalyzed() {
        return paralyzed;
    }

    /** As of the last {@link #show}. */
    Motion motion() {
        return motion;
    }

    /** Whether every unanswered move is foreseen. */
    boolean isSure() {
        return sure;
    }

    void forgetRefusals() {
        refusedCells.clear();
    }

    KnownTerrain ways(RemoteActor self) {
        return new KnownTerrain(map, actors, self, terrains, movement, bodyCollision, refusedCells);
    }

    /** Whether a steer that is sent now would try to leave the cell that the player is predicted to be in. */
    boolean leavesCell(RemoteActor self, Command.Steer steer) {
        return !cellsTriedBy(steer, motion, self).isEmpty();
    }

    void sent(int sequence, Command command) {
        RemoteActor self = actors.self();
        if (self == null) {
            return;
        }
        replay(self);
        boolean foreseen = command instanceof Command.Step step
                ? ways(self).isOpen(motion.cellX(), motion.cellY(), step.direction())
                : command instanceof Command.Steer;
        unanswered.add(new Move(sequence, command, foreseen && sure && !paralyzed));
        stale = true;
    }

    private void noteRefusal(Wire.Refused refused) {
        RemoteActor self = actors.self();
        Move move = unanswered.peek();
        if (self == null || move == null || move.sequence() != refused.getSequence() || !move.foreseen() || paralyzed) {
            return;
        }
        if (move.command() instanceof Command.Steer steer) {
            // The answer does not say which of them was barred. One that the player did enter is dropped at the next
            // replay.
            refusedCells.addAll(cellsTriedBy(steer, lastKnownMotion(self), self));
        } else if (move.command() instanceof Command.Step step) {
            refusedCells.add(self.position().step(step.direction()));
            // The moves behind it were judged from a cell that the player never reached.
            for (int left = unanswered.size(); left > 0; left--) {
                Move later = unanswered.remove();
                unanswered.add(new Move(later.sequence(), later.command(), false));
            }
        }
    }

    /** The cells that a steer would take the player's centre into, or that would stop it. */
    private Set<CellPos> cellsTriedBy(Command.Steer steer, Motion from, RemoteActor self) {
        Obstacles known = ways(self).obstacles();
        Set<CellPos> tried = new HashSet<>();
        Glide.advance(from, steer, paceAt(speed).steering(), known.withBarred((x, y) -> {
            tried.add(new CellPos(x, y, self.z()));
            return known.barred().contains(x, y);
        }));
        return tried;
    }

    private Motion lastKnownMotion(RemoteActor self) {
        return new Motion(self.centre().x(), self.centre().y(), velocity.getX(), velocity.getY());
    }

    private Motion afterSteer(RemoteActor self, Command.Steer steer) {
        Motion steered = paceAt(speed).steering().steer(motion, steer);
        Obstacles obstacles = ways(self).obstacles();
        return Glide.advance(
                steered, bodyCollision ? obstacles.withBodies(others.advance(steered)) : obstacles, stride -> true);
    }

    private void replay(RemoteActor self) {
        motion = lastKnownMotion(self);
        refusedCells.remove(self.position());
        if (movement == Movement.FREE) {
            others.restart(self, other -> paceAt(other.speed()).steering());
        }
        sure = true;
        for (Move move : unanswered) {
            sure &= move.foreseen();
            if (!sure) {
                return;
            }
            if (move.command() instanceof Command.Step step) {
                Direction way = step.direction();
                motion = Motion.restingAt(Point.centreOf(motion.cellX() + way.dx(), motion.cellY() + way.dy()));
                self.face(way);
            } else if (move.command() instanceof Command.Steer steer) {
                motion = afterSteer(self, steer);
                self.face(Objects.requireNonNullElse(
                        Direction.ofStep(Integer.signum(steer.x()), Integer.signum(steer.y())), self.facing()));
            }
        }
    }
}
