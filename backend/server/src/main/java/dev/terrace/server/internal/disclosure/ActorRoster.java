package dev.terrace.server.internal.disclosure;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ReappearingActors;
import dev.terrace.protocol.internal.RecentlyHiddenActors;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorSnapshots;
import dev.terrace.world.internal.Bytes;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongComparators;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import it.unimi.dsi.fastutil.longs.LongPriorityQueue;
import java.util.Arrays;

/** Tells one client who enters and leaves its player's sight. If not all can enter, the farthest wait. */
final class ActorRoster {
    /** Is told of each id that is given out or falls free. */
    interface Listener {
        /** {@code described} says whether the client was sent the actor's description. */
        void entered(int id, boolean described);

        void left(int id);
    }

    private final ActorSnapshots snapshots;
    private final HeldActors held;
    private final ActorViewpoint viewpoint;
    private final boolean takesOffsets;
    private final Listener listener;
    private final RecentlyHiddenActors<ByteString> departures = new RecentlyHiddenActors<>();
    private final Bytes.Writer left = new Bytes.Writer(0);
    private final ReappearingActors returns = new ReappearingActors();

    /** The slots of those that enter in this tick. */
    private final IntArrayList entering = new IntArrayList();

    private boolean anyWaiting;

    ActorRoster(
            ActorSnapshots snapshots,
            HeldActors held,
            ActorViewpoint viewpoint,
            boolean takesOffsets,
            Listener listener) {
        this.snapshots = snapshots;
        this.held = held;
        this.viewpoint = viewpoint;
        this.takesOffsets = takesOffsets;
        this.listener = listener;
    }

    /** Whether an actor is seen that the last {@link #choose} had no room for. */
    boolean isAnyWaiting() {
        return anyWaiting;
    }

    /** Whether the client holds as many as it may, or will after this tick. */
    boolean isFull() {
        return held.count() + entering.size() == Protocol.MAX_ACTORS_IN_SIGHT;
    }

    void leave(int id) {
        left.varint(id);
        departures.add(held.description(id));
        held.remove(id);
        listener.left(id);
    }

    /**
     * Chooses who enters in this tick, and returns roughly how many bytes that takes. If the client can hold no more, the
     * farthest leave to make room for nearer ones.
     */
    int choose(boolean sameSight, int budgetBytes) {
        viewpoint.findUnheld(sameSight && !anyWaiting, held, entering);
        int bytes = 0;
        for (int i = 0; i < entering.size(); i++) {
            bytes += ActorUpdateWriter.wholeBytes(snapshots.in(entering.getInt(i)));
        }
        anyWaiting = false;
        return bytes <= budgetBytes && held.count() + entering.size() <= Protocol.MAX_ACTORS_IN_SIGHT
                ? bytes
                : keepNearest(budgetBytes);
    }

    /** Ends a tick. Those that were chosen get their ids only now, so write the updates of the others first. */
    void flushTo(ServerMessageWriter out, ActorSnapshot player, long tick) {
        if (entering.size() > 1) {
            // The order in which a search finds actors depends on hidden actors too, so it must not reach the client.
            entering.unstableSort((one, other) -> Integer.compare(
                    snapshots.in(one).actor().id(), snapshots.in(other).actor().id()));
        }
        for (int i = 0; i < entering.size(); i++) {
            enter(out, snapshots.in(entering.getInt(i)), player, tick);
        }
        entering.clear();
        out.bytes(Wire.ServerMessage.ACTORS_LEFT_FIELD_NUMBER, left);
        left.clear();
        returns.flushTo(out);
    }

    /** A returning actor is matched by its description alone, so a client cannot tell two that look alike apart. */
    void enter(ServerMessageWriter out, ActorSnapshot actor, ActorSnapshot player, long tick) {
        int id = held.add(actor, tick);
        int pose = takesOffsets || actor.isCentred() ? actor.poseFrom(player) : -1;
        int departuresAgo = pose < 0 ? -1 : departures.find(actor.description());
        if (departuresAgo < 0) {
            out.actor(id, actor.whole());
        } else {
            returns.add(id, departuresAgo, pose, actor.centreX(), actor.centreY());
        }
        listener.entered(id, departuresAgo < 0);
    }

    private int keepNearest(int budgetBytes) {
        long[] keys = new long[entering.size()];
        Arrays.setAll(keys, i -> {
            ActorSnapshot actor = snapshots.in(entering.getInt(i));
            return keyOf(actor, actor.actor().id());
        });
        LongPriorityQueue nearest = new LongHeapPriorityQueue(keys);
        LongPriorityQueue farthestHeld = held.count() + keys.length > Protocol.MAX_ACTORS_IN_SIGHT
                ? heldFromFarthest()
                : new LongHeapPriorityQueue();
        entering.clear();
        int bytes = 0;
        while (!nearest.isEmpty() && bytes < budgetBytes) {
            if (isFull()) {
                if (farthestHeld.isEmpty() || distanceIn(farthestHeld.firstLong()) <= distanceIn(nearest.firstLong())) {
                    break;
                }
                leave((int) farthestHeld.dequeueLong());
            }
            ActorSnapshot next = requireNonNull(snapshots.of((int) nearest.dequeueLong()));
            entering.add(next.slot());
            bytes += ActorUpdateWriter.wholeBytes(next);
        }
        anyWaiting = !nearest.isEmpty();
        return bytes;
    }

    private LongPriorityQueue heldFromFarthest() {
        IntArrayList ids = new IntArrayList();
        held.select(Protocol.OWN_ACTOR_ID + 1, held.slots(), ids);
        long[] keys = ids.intStream().mapToLong(id -> keyOf(held.get(id), id)).toArray();
        return new LongHeapPriorityQueue(keys, LongComparators.OPPOSITE_COMPARATOR);
    }

    /** A key that sorts by an actor's distance and then by a number, which is its lower half. */
    private long keyOf(ActorSnapshot actor, int number) {
        return (long) viewpoint.distanceCells(actor.slot()) << Integer.SIZE | Integer.toUnsignedLong(number);
    }

    private static int distanceIn(long key) {
        return (int) (key >> Integer.SIZE);
    }
}
