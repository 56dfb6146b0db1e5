package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.ReappearingActors;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/** One actor as all clients that see it hold it, and how this tick changed that. Each form is encoded at most once. */
public final class ActorSnapshot {
    /** What a client that already sees the actor must be told in this tick. */
    public enum Change {
        NONE,
        /** The actor took one step in the direction that it now faces. */
        STEP,
        /** The actor's place or pose changed by something other than a single step. */
        POSE,
        /** The public part of the actor's profile changed. */
        DESCRIPTION,
        /** It has left the map. */
        GONE
    }

    private final SimActor actor;
    private final int slot;
    private ByteString description;
    private ByteString formerDescription;

    // Observers on several threads may each fill these, and all get equal bytes.
    private volatile byte @Nullable [] encodedPose;
    private volatile byte @Nullable [] encodedWhole;

    private Change change = Change.NONE;
    private boolean stirred = true;
    private long viewpointVersion;
    private int x;
    private int y;
    private int z;
    private int offsetX;
    private int offsetY;
    private Direction facing;
    private boolean flying;
    private boolean lantern;
    private int describedSpeed;
    private int formerX;
    private int formerY;
    private long movedTick = Long.MIN_VALUE;

    private long foundTick;

    ActorSnapshot(SimActor actor, int slot, ByteString description, long tick) {
        this.slot = slot;
        foundTick = tick;
        this.actor = actor;
        this.description = description;
        formerDescription = description;
        describedSpeed = actor.speed();
        facing = actor.facing();
        copyPose();
    }

    public SimActor actor() {
        return actor;
    }

    /** The number of the slot that holds this snapshot in {@link ActorSnapshots}. */
    public int slot() {
        return slot;
    }

    public Change change() {
        return change;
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

    public Direction facing() {
        return facing;
    }

    /** Whether the actor's latest move started at this x and y, and happened after the given tick. */
    public boolean movedFrom(int x, int y, long afterTick) {
        return x == formerX && y == formerY && movedTick > afterTick;
    }

    /** The encoded fields of the {@code Actor} message that are sent only on entering sight and when they change. */
    public ByteString description() {
        return description;
    }

    /** The description before this tick, which is the one held by a client that has just lost sight of the actor. */
    public ByteString formerDescription() {
        return change == Change.DESCRIPTION ? formerDescription : description;
    }

    /** The actor's place and pose, encoded as an {@code Actor} message with no id. */
    public byte[] pose() {
        if (encodedPose == null) {
            encodedPose = Wire.Actor.newBuilder()
                    .setX(x)
                    .setY(y)
                    .setZ(z)
                    .setOffsetX(offsetX)
                    .setOffsetY(offsetY)
                    .setFacing(facing.code())
                    .setFlying(flying)
                    .setLantern(lantern)
                    .build()
                    .toByteArray();
        }
        return encodedPose;
    }

    /** The actor's place, pose and description, encoded as an {@code Actor} message with no id. */
    public byte[] whole() {
        if (encodedWhole == null) {
            encodedWhole = ByteString.wrap(pose()).concat(description).toByteArray();
        }
        return encodedWhole;
    }

    /** Its place and pose as {@link ReappearingActors} has them, or -1 if they do not fit that form. */
    public int poseFrom(ActorSnapshot observer) {
        return offsetX == 0
                        && offsetY == 0
                        && ReappearingActors.reaches((long) x - observer.x, (long) y - observer.y, z - observer.z)
                ? ReappearingActors.pose(x - observer.x, y - observer.y, z - observer.z, facing, flying, lantern)
                : -1;
    }

    /** Whether it is new, or has changed in any way that sight or a client depends on. */
    boolean isStirred() {
        return stirred;
    }

    /** The last tick in which it was on the map. */
    long foundTick() {
        return foundTick;
    }

    void refresh(long tick) {
        foundTick = tick;
        stirred = viewpointVersion != actor.viewpointVersion() || facing != actor.facing();
        change = stirred ? judgeChange() : Change.NONE;
        if (stirred) {
            if (actor.x() != x || actor.y() != y) {
                formerX = x;
                formerY = y;
                movedTick = tick;
            }
            copyPose();
        }
    }

    /** Whether the actor has another speed than its description says. */
    boolean hasNewSpeed() {
        return actor.speed() != describedSpeed;
    }

    void describe(ByteString next) {
        describedSpeed = actor.speed();
        formerDescription = description;
        description = next;
        encodedWhole = null;
        change = Change.DESCRIPTION;
        stirred = true;
    }

    void leave() {
        change = Change.GONE;
    }

    private Change judgeChange() {
        if (actor.z() != z
                || actor.flying() != flying
                || actor.has(Status.LANTERN) != lantern
                || offsetOf(actor.motion().x()) != offsetX
                || offsetOf(actor.motion().y()) != offsetY) {
            return Change.POSE;
        }
        if (actor.x() == x && actor.y() == y && actor.facing() == facing) {
            return Change.NONE;
        }
        return Direction.ofStep(actor.x() - x, actor.y() - y) == actor.facing() ? Change.STEP : Change.POSE;
    }

    private void copyPose() {
        viewpointVersion = actor.viewpointVersion();
        x = actor.x();
        y = actor.y();
        z = actor.z();
        offsetX = offsetOf(actor.motion().x());
        offsetY = offsetOf(actor.motion().y());
        facing = actor.facing();
        flying = actor.flying();
        lantern = actor.has(Status.LANTERN);
        encodedPose = null;
        encodedWhole = null;
    }

    private static int offsetOf(long subunits) {
        return Math.floorMod(subunits, Point.SUBUNITS_PER_CELL) - Point.SUBUNITS_PER_CELL / 2;
    }
}
