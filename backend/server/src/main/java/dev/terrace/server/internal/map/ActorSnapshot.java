package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.protocol.internal.ReappearingActors;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.sight.ActorSight;
import dev.terrace.world.actor.Status;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import org.jspecify.annotations.Nullable;

/** One actor as it is in this tick, and how the tick changed it. Each form is encoded once for all who see it. */
public final class ActorSnapshot {
    /** What a client that held the actor as it was a tick ago must be told. */
    public enum Change {
        NONE,
        /** The actor took one step in the direction that it now faces. */
        STEP,
        /** The actor moved or turned on its level, and is or was off the middle of its cell. */
        GLIDE,
        /** The actor's place or pose changed in any other way. */
        POSE,
        /** The public part of the actor's profile changed. */
        DESCRIPTION,
        /** It has left the map. */
        GONE
    }

    /** A shorter halt is most often a steer that came late. */
    private static final int TICKS_TO_REST = 3;

    private final SimActor actor;
    private final int slot;
    private ByteString description;

    // Observers on several threads may each fill these, and all get equal bytes.
    private volatile byte @Nullable [] encodedPose;
    private volatile byte @Nullable [] encodedWhole;

    private Change change = Change.NONE;
    private boolean stirred = true;
    private boolean ordinary;
    private long viewpointVersion;
    private int x;
    private int y;
    private int z;
    private long centreX;
    private long centreY;
    private Direction facing;
    private boolean flying;
    private boolean lantern;
    private int describedSpeed;
    private int unchangedTicks;

    private ActorTrack track;
    private ActorTrack formerTrack;
    private int news = SlotTable.OTHER_NEWS;

    private int leftX;
    private int leftY;
    private long leftTick = Long.MIN_VALUE;

    ActorSnapshot(SimActor actor, int slot, ByteString description) {
        this.actor = actor;
        this.slot = slot;
        this.description = description;
        describedSpeed = actor.speed();
        facing = actor.facing();
        copyPose();
        track = new ActorTrack(centreX, centreY, 0, 0, facing, false);
        formerTrack = track;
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

    public long centreX() {
        return centreX;
    }

    public long centreY() {
        return centreY;
    }

    public Direction facing() {
        return facing;
    }

    /** The track that a distant client which has always seen the actor has after this tick. Most viewers share it. */
    public ActorTrack track() {
        return track;
    }

    /** The same before this tick. */
    public ActorTrack formerTrack() {
        return formerTrack;
    }

    public boolean isCentred() {
        return offsetOf(centreX) == 0 && offsetOf(centreY) == 0;
    }

    /** Whether it has kept its place and pose for a few ticks. */
    public boolean isAtRest() {
        return unchangedTicks == TICKS_TO_REST;
    }

    public boolean isSeenBy(ActorSight sight) {
        return ordinary ? sight.seesOrdinary(actor, x, y, z) : sight.sees(actor);
    }

    /** Whether the last cell that the actor left is at this x and y, and it left after the given tick. */
    public boolean movedFrom(int x, int y, long afterTick) {
        return x == leftX && y == leftY && leftTick > afterTick;
    }

    /** The encoded fields of the {@code Actor} message that are sent only on entering sight and when they change. */
    public ByteString description() {
        return description;
    }

    /** The actor's place and pose, encoded as an {@code Actor} message with no id. */
    public byte[] pose() {
        byte[] encoded = encodedPose;
        if (encoded == null) {
            encoded = Wire.Actor.newBuilder()
                    .setX(x)
                    .setY(y)
                    .setZ(z)
                    .setOffsetX(offsetOf(centreX))
                    .setOffsetY(offsetOf(centreY))
                    .setFacing(facing.code())
                    .setFlying(flying)
                    .setLantern(lantern)
                    .build()
                    .toByteArray();
            encodedPose = encoded;
        }
        return encoded;
    }

    /** The actor's place, pose and description, encoded as an {@code Actor} message with no id. */
    public byte[] whole() {
        byte[] encoded = encodedWhole;
        if (encoded == null) {
            encoded = ByteString.wrap(pose()).concat(description).toByteArray();
            encodedWhole = encoded;
        }
        return encoded;
    }

    /** Its cell and pose as {@link ReappearingActors} has them, or -1 if they do not fit that form. */
    public int poseFrom(ActorSnapshot observer) {
        return ReappearingActors.reaches((long) x - observer.x, (long) y - observer.y, z - observer.z)
                ? ReappearingActors.pose(x - observer.x, y - observer.y, z - observer.z, facing, flying, lantern)
                : -1;
    }

    /** Whether it is new, has changed in any way that sight or a client depends on, or has yet to be made exact. */
    public boolean isStirred() {
        return stirred;
    }

    void refresh(long tick) {
        boolean moved = viewpointVersion != actor.viewpointVersion() || facing != actor.facing();
        if (!moved && !stirred && isAtRest()) {
            // Writing even the same values would take it out of the caches of the other processors that read it.
            return;
        }
        stirred = moved;
        change = stirred ? judgeChange() : Change.NONE;
        unchangedTicks = change == Change.NONE ? Math.min(unchangedTicks + 1, TICKS_TO_REST) : 0;
        if (stirred) {
            if (actor.x() != x || actor.y() != y) {
                leftX = x;
                leftY = y;
                leftTick = tick;
            }
            copyPose();
        }
    }

    /** Moves the shared track on. Call it after {@link #refresh} and any {@link #describe}. */
    void updateTrack() {
        if (!stirred && news == SlotTable.NO_NEWS) {
            return;
        }
        formerTrack = track;
        stirred |= track.rounded();
        boolean glides =
                change == Change.GLIDE || (track.rounded() && (change == Change.STEP || change == Change.NONE));
        if (change == Change.NONE && !(track.rounded() && isAtRest())) {
            news = track.rounded() ? SlotTable.OTHER_NEWS : SlotTable.NO_NEWS;
        } else if (glides && track.reaches(this)) {
            PackedMoves.Move move = track.moveTo(this, false);
            int code = move.code();
            track = track.after(move);
            news = code > 0 ? code : SlotTable.OTHER_NEWS;
        } else {
            track = ActorTrack.at(this);
            news = change == Change.STEP ? SlotTable.newsOf(facing) : SlotTable.OTHER_NEWS;
        }
    }

    /** As {@link SlotTable#news} has it. */
    int news() {
        return news;
    }

    /** As {@link ActorSight#isOrdinary} has it. */
    boolean isOrdinary() {
        return ordinary;
    }

    /** Whether the actor has another speed than its description says. */
    boolean hasNewSpeed() {
        return actor.speed() != describedSpeed;
    }

    void describe(ByteString next) {
        describedSpeed = actor.speed();
        description = next;
        encodedWhole = null;
        change = Change.DESCRIPTION;
        stirred = true;
    }

    void leave() {
        change = Change.GONE;
        ordinary = false;
        news = SlotTable.NO_NEWS;
        stirred = true;
    }

    private Change judgeChange() {
        if (actor.z() != z || actor.flying() != flying || actor.has(Status.LANTERN) != lantern) {
            return Change.POSE;
        }
        if (offsetOf(actor.motion().x()) != offsetOf(centreX)
                || offsetOf(actor.motion().y()) != offsetOf(centreY)) {
            return Change.GLIDE;
        }
        if (actor.x() == x && actor.y() == y && actor.facing() == facing) {
            return Change.NONE;
        }
        if (Direction.ofStep(actor.x() - x, actor.y() - y) == actor.facing()) {
            return Change.STEP;
        }
        return isCentred() ? Change.POSE : Change.GLIDE;
    }

    private void copyPose() {
        viewpointVersion = actor.viewpointVersion();
        ordinary = ActorSight.isOrdinary(actor);
        x = actor.x();
        y = actor.y();
        z = actor.z();
        centreX = middleOf(x) + offsetOf(actor.motion().x());
        centreY = middleOf(y) + offsetOf(actor.motion().y());
        facing = actor.facing();
        flying = actor.flying();
        lantern = actor.has(Status.LANTERN);
        encodedPose = null;
        encodedWhole = null;
    }

    private static long middleOf(int cell) {
        return (long) cell * Point.SUBUNITS_PER_CELL + Point.SUBUNITS_PER_CELL / 2;
    }

    private static int offsetOf(long subunits) {
        return (int) (subunits & (Point.SUBUNITS_PER_CELL - 1)) - Point.SUBUNITS_PER_CELL / 2;
    }
}
