package dev.terrace.client.internal.actor;

import dev.terrace.protocol.internal.codec.PropertyCodec;
import dev.terrace.protocol.internal.codec.Values;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;

/**
 * An actor in sight. Its cell is exact; it is drawn at that cell plus an offset that shrinks to nothing while a step
 * plays. Frame thread only.
 */
public final class RemoteActor {
    /** A step plays a little longer than it lasts, so that a late next one causes no halt. */
    private static final float GLIDE_STRETCH = 1.1f;

    /** Farther than this, it jumps. */
    private static final int MAX_GLIDE_CELLS = 2;

    private final int id;
    private final String name;

    private final int sizeCells;
    private final float glideNanos;
    private Profile profile = Profile.DEFAULT;
    private int x;
    private int y;
    private int z;
    private Direction facing = Direction.S;
    private boolean flying;
    private boolean lantern;
    private float startOffsetX;
    private float startOffsetY;
    private long glideStartNanos;

    RemoteActor(Wire.Actor entering, long stepNanos, long nowNanos) {
        id = entering.getId();
        name = entering.getName();

        sizeCells = WorldLimits.checkRange(
                "an actor's size", Math.max(1, entering.getSizeCells()), 1, SimLimits.MAX_ACTOR_SIDE_CELLS);
        glideNanos = (float) stepNanos * GLIDE_STRETCH;
        x = entering.getX();
        y = entering.getY();
        update(entering, nowNanos);
    }

    /** Of this connection only. */
    public int id() {
        return id;
    }

    /** Untrusted text. */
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
        return startOffsetX * glideLeft(nowNanos);
    }

    public float offsetYCells(long nowNanos) {
        return startOffsetY * glideLeft(nowNanos);
    }

    public boolean isMoving(long nowNanos) {
        return (startOffsetX != 0 || startOffsetY != 0) && glideLeft(nowNanos) > 0;
    }

    void step(Direction direction, long nowNanos) {
        facing = direction;
        moveTo(x + direction.dx(), y + direction.dy(), nowNanos);
    }

    void update(Wire.Actor state, long nowNanos) {
        CellPos position = new CellPos(state.getX(), state.getY(), state.getZ());
        if (position.x() != x || position.y() != y) {
            moveTo(position.x(), position.y(), nowNanos);
        }
        if (state.getSizeCells() > 0) {
            profile = new Profile(state.getAppearance(), state.getTeam(), PropertyCodec.decode(state.getDataList()));
        }
        z = position.z();
        facing = Values.direction(state.getFacing());
        flying = state.getFlying();
        lantern = state.getLantern();
    }

    private void moveTo(int toX, int toY, long nowNanos) {
        float fromX = (float) (x - toX) + offsetXCells(nowNanos);
        float fromY = (float) (y - toY) + offsetYCells(nowNanos);
        boolean glides = Math.abs(fromX) < MAX_GLIDE_CELLS && Math.abs(fromY) < MAX_GLIDE_CELLS;
        startOffsetX = glides ? fromX : 0;
        startOffsetY = glides ? fromY : 0;
        glideStartNanos = nowNanos;
        x = toX;
        y = toY;
    }

    private float glideLeft(long nowNanos) {
        return Math.max(0, Math.min(1, 1 - (float) (nowNanos - glideStartNanos) / glideNanos));
    }
}
