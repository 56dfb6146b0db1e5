package dev.terrace.protocol.internal;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.ArrayList;
import java.util.List;

/** What both ends remember of the actors that last left a player's sight, for {@link ReappearingActors} to refer to. */
public final class RecentlyHiddenActors<T> {
    private static final int SIZE = Protocol.REMEMBERED_DEPARTURES;

    private final List<T> ring = new ArrayList<>();

    /** The hash code of each entry of the ring, so that a search reads only one short array. */
    private final int[] hashes = new int[SIZE];

    private int next;

    public void add(T actor) {
        if (ring.size() < SIZE) {
            ring.add(actor);
        } else {
            ring.set(next, actor);
        }
        hashes[next] = actor.hashCode();
        next = (next + 1) % SIZE;
    }

    /** Returns how many actors have left sight since the last one that equals this one, or -1 if none does. */
    public int find(T actor) {
        int hash = actor.hashCode();
        for (int ago = 0; ago < ring.size(); ago++) {
            if (hashes[indexOf(ago)] == hash && ring.get(indexOf(ago)).equals(actor)) {
                return ago;
            }
        }
        return -1;
    }

    /** Throws a {@link TerraceException} if none is remembered so far back. */
    public T get(int departuresAgo) {
        return ring.get(
                indexOf(WorldLimits.checkRange("a returning actor's number", departuresAgo, 0, ring.size() - 1)));
    }

    public void clear() {
        ring.clear();
        next = 0;
    }

    private int indexOf(int departuresAgo) {
        int index = next - 1 - departuresAgo;
        return index < 0 ? index + SIZE : index;
    }
}
