package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.server.internal.map.ActorSnapshot;
import dev.terrace.server.internal.map.ActorSnapshots;
import dev.terrace.server.internal.map.SlotSet;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The actors that one client holds, by its ids for them. The lowest free id is handed out first, so ids are short and
 * say nothing of actors that the client has not seen. A crowd makes a million such pairs, so they lie in arrays.
 */
final class HeldActors {
    private static final int FIRST_CAPACITY = 16;

    private final ActorSnapshots snapshots;
    private final SlotSet slotSet = new SlotSet();
    private int[] slots = new int[FIRST_CAPACITY];
    private long[] enteredTicks = new long[FIRST_CAPACITY];
    private ByteString[] descriptions = new ByteString[FIRST_CAPACITY];
    private int endId;
    private int count;

    /** No id below this one is free. */
    private int firstFreeId;

    HeldActors(ActorSnapshots snapshots) {
        this.snapshots = snapshots;
    }

    int count() {
        return count;
    }

    SlotSet slots() {
        return slotSet;
    }

    /** Whether an id, which may be any number, is in use. */
    boolean has(int id) {
        return id >= 0 && id < endId && slots[id] != ActorSnapshots.NOBODY;
    }

    int slot(int id) {
        return slots[id];
    }

    ActorSnapshot get(int id) {
        return snapshots.in(slots[id]);
    }

    /** The id of the actor with this number in the simulation, or -1 if it is not held. */
    int idOf(int actorId) {
        ActorSnapshot actor = snapshots.of(actorId);
        if (actor == null || slotSet.count(actor.slot()) == 0) {
            return -1;
        }
        int id = 0;
        while (slots[id] != actor.slot()) {
            id++;
        }
        return id;
    }

    long enteredTick(int id) {
        return enteredTicks[id];
    }

    /** The description that the client was last sent. */
    ByteString description(int id) {
        return descriptions[id];
    }

    void noteDescribed(int id) {
        descriptions[id] = get(id).description();
    }

    /** Fills a list with the ids from {@code firstId} on whose slots are in a set, in ascending order. */
    void select(int firstId, SlotSet wanted, IntArrayList ids) {
        ids.size(endId);
        int[] found = ids.elements();
        int size = 0;
        for (int id = firstId; id < endId; id++) {
            // This avoids a branch, because the processor cannot predict which actors are wanted.
            found[size] = id;
            size += wanted.count(slots[id]);
        }
        ids.size(size);
    }

    /** Returns the actor's id. */
    int add(ActorSnapshot actor, long tick) {
        int id = firstFreeId;
        while (has(id)) {
            id++;
        }
        if (id == slots.length) {
            int capacity = id + id / 2;
            slots = Arrays.copyOf(slots, capacity);
            enteredTicks = Arrays.copyOf(enteredTicks, capacity);
            descriptions = Arrays.copyOf(descriptions, capacity);
        }
        slots[id] = actor.slot();
        enteredTicks[id] = tick;
        descriptions[id] = actor.description();
        slotSet.add(actor.slot());
        endId = Math.max(endId, id + 1);
        firstFreeId = id + 1;
        count++;
        return id;
    }

    void remove(int id) {
        slotSet.remove(slots[id]);
        slots[id] = ActorSnapshots.NOBODY;
        descriptions[id] = ByteString.EMPTY;
        firstFreeId = Math.min(firstFreeId, id);
        count--;
        while (endId > 0 && !has(endId - 1)) {
            endId--;
        }
    }
}
