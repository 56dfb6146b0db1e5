package dev.terrace.client.internal.actor;

import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.PropertyCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import dev.terrace.world.ui.ActorBars;
import dev.terrace.world.ui.Widget;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * An actor in sight. Its cell is what the server last said; it is drawn at that cell plus an offset, which glides
 * towards where it is, or for the player where it is predicted to be. Frame thread only.
 */
public final class RemoteActor {
    /** A step plays a little longer than it lasts, so that a late next one causes no halt. */
    private static final double GLIDE_STRETCH = 1.1;
    /** Another actor's free movement is drawn this far behind, so that a late tick causes no halt. */
    private static final long TRAIL_NANOS = TimeUnit.MILLISECONDS.toNanos(2 * Protocol.TICK_MS);
    /** An actor that moves farther than this jumps there instead of gliding. */
    private static final long MAX_GLIDE_SUBUNITS = 3L * Point.SUBUNITS_PER_CELL;

    private final int id;
    private final String name;
    private final int sizeCells;
    private final IntToLongFunction stepNanosAtSpeed;
    private Wire.Actor whole;
    private Profile profile = Profile.DEFAULT;
    private List<Widget.Bar> bars = List.of();
    private int x;
    private int y;
    private int z;
    private int offsetX;
    private int offsetY;
    private long lastMoveX;
    private long lastMoveY;
    private boolean rounded;
    private Direction facing = Direction.S;
    private boolean flying;
    private boolean lantern;
    private long aimX;
    private long aimY;
    private float behindX;
    private float behindY;
    private long glideStartNanos;
    private float glideNanos = 1;

    RemoteActor(Wire.Actor entering, IntToLongFunction stepNanosAtSpeed, long nowNanos) {
        id = entering.getId();
        name = entering.getName();
        WorldLimits.checkRange("the length of an actor's name", name.length(), 0, WorldLimits.MAX_NAME_CHARS);
        sizeCells =
                WorldLimits.checkRange("an actor's size", entering.getSizeCells(), 1, SimLimits.MAX_ACTOR_SIDE_CELLS);
        this.stepNanosAtSpeed = stepNanosAtSpeed;
        whole = entering;
        update(entering, nowNanos);
        aimX = centreX();
        aimY = centreY();
        behindX = 0;
        behindY = 0;
    }

    /** The actor's id, which is valid on this connection only. */
    public int id() {
        return id;
    }

    /** The actor's name, which is untrusted text. */
    public String name() {
        return name;
    }

    /** The name of its sprite. */
    public String appearance() {
        return profile.appearance();
    }

    /** Its team, and the custom data that all who see it may know. */
    public Profile profile() {
        return profile;
    }

    /** The bars over its head, from the top. */
    public List<Widget.Bar> bars() {
        return bars;
    }

    public int sizeCells() {
        return sizeCells;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public int z() {
        return z;
    }

    public CellPos position() {
        return new CellPos(x, y, z);
    }

    /**
     * Where in its cell it is: the middle, unless it moves freely. While another actor does so at a distance, this may be
     * off by a quarter of a unit on each axis.
     */
    public Point centre() {
        return new Point(centreX(), centreY());
    }

    /** The speed that it has been given, as in {@link Locomotion#speed}. */
    public int speed() {
        return whole.getSpeed();
    }

    public Direction facing() {
        return facing;
    }

    public boolean flying() {
        return flying;
    }

    public boolean hasLantern() {
        return lantern;
    }

    public float offsetXCells(long nowNanos) {
        return ((float) (aimX - middleOf(x)) + behindX * glideLeft(nowNanos)) / Point.SUBUNITS_PER_CELL;
    }

    public float offsetYCells(long nowNanos) {
        return ((float) (aimY - middleOf(y)) + behindY * glideLeft(nowNanos)) / Point.SUBUNITS_PER_CELL;
    }

    public boolean isMoving(long nowNanos) {
        return (behindX != 0 || behindY != 0) && glideLeft(nowNanos) > 0;
    }

    /** Makes it glide to a centre from wherever it is drawn now. For the player, prediction calls this. */
    public void aimAt(long centreX, long centreY, long durationNanos, long nowNanos) {
        if (centreX == aimX && centreY == aimY) {
            return;
        }
        float fromX = (float) (aimX - centreX) + behindX * glideLeft(nowNanos);
        float fromY = (float) (aimY - centreY) + behindY * glideLeft(nowNanos);
        boolean glides = Math.max(Math.abs(fromX), Math.abs(fromY)) < (float) MAX_GLIDE_SUBUNITS;
        behindX = glides ? fromX : 0;
        behindY = glides ? fromY : 0;
        aimX = centreX;
        aimY = centreY;
        glideStartNanos = nowNanos;
        glideNanos = (float) ((double) durationNanos * GLIDE_STRETCH);
    }

    public void face(Direction direction) {
        facing = direction;
    }

    /** The last complete description of the actor that the server sent, without later changes. */
    Wire.Actor whole() {
        return whole;
    }

    void step(Direction direction, long nowNanos) {
        facing = direction;
        x += direction.dx();
        y += direction.dy();
        forgetLastMove();
        follow(stepNanos(), nowNanos);
    }

    void move(
            PackedMoves.Precision precision,
            @Nullable Direction turned,
            int correctionX,
            int correctionY,
            long nowNanos) {
        Point centre = new Point(
                precision.corrected(centreX() + lastMoveX, correctionX),
                precision.corrected(centreY() + lastMoveY, correctionY));
        CellPos cell = centre.cell(z);
        boolean wasCentred = isCentred();
        lastMoveX = centre.x() - centreX();
        lastMoveY = centre.y() - centreY();
        long length = Math.max(Math.abs(lastMoveX), Math.abs(lastMoveY));
        boolean settles = rounded && length <= PackedMoves.Precision.ROUNDED.maxErrorSubunits();
        rounded = precision == PackedMoves.Precision.ROUNDED;
        x = cell.x();
        y = cell.y();
        offsetX = (int) (centre.x() - middleOf(x));
        offsetY = (int) (centre.y() - middleOf(y));
        facing = turned == null ? facing : turned;
        if (settles) {
            // This only undoes the rounding, and a new glide would show an actor at rest as walking.
            aimX = centre.x();
            aimY = centre.y();
        } else {
            follow(wasCentred && isCentred() ? stepNanos() : TRAIL_NANOS, nowNanos);
        }
    }

    void update(Wire.Actor state, long nowNanos) {
        if (state.getSizeCells() > 0) {
            whole = state;
            profile = new Profile(state.getAppearance(), state.getTeam(), PropertyCodec.decode(state.getDataList()));
            bars = ActorBars.in(profile.data());
        }
        CellPos position = new CellPos(state.getX(), state.getY(), state.getZ());
        boolean wasCentred = isCentred();
        int half = Point.SUBUNITS_PER_CELL / 2;
        x = position.x();
        y = position.y();
        z = position.z();
        offsetX = WorldLimits.checkRange("an actor's offset", state.getOffsetX(), -half, half);
        offsetY = WorldLimits.checkRange("an actor's offset", state.getOffsetY(), -half, half);
        facing = ValueCodec.direction(state.getFacing());
        flying = state.getFlying();
        lantern = state.getLantern();
        forgetLastMove();
        follow(wasCentred && isCentred() ? stepNanos() : TRAIL_NANOS, nowNanos);
    }

    private void forgetLastMove() {
        lastMoveX = 0;
        lastMoveY = 0;
        rounded = false;
    }

    private boolean isCentred() {
        return offsetX == 0 && offsetY == 0;
    }

    private long stepNanos() {
        return stepNanosAtSpeed.applyAsLong(speed());
    }

    private void follow(long durationNanos, long nowNanos) {
        if (id != Protocol.OWN_ACTOR_ID) {
            aimAt(centreX(), centreY(), durationNanos, nowNanos);
        }
    }

    private long centreX() {
        return middleOf(x) + offsetX;
    }

    private long centreY() {
        return middleOf(y) + offsetY;
    }

    private static long middleOf(int cell) {
        return (long) cell * Point.SUBUNITS_PER_CELL + Point.SUBUNITS_PER_CELL / 2;
    }

    private float glideLeft(long nowNanos) {
        return Math.max(0, Math.min(1, 1 - (float) (nowNanos - glideStartNanos) / glideNanos));
    }
}
