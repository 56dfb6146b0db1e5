package dev.terrace.server.internal.edit;

import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.CustomData;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.MapObject;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the authored version of each object of one map that play has changed or removed, and saves it in the commit of that
 * first change. It stays even if play brings the object back as it was, so that no later change costs anything. An instance
 * keeps none, as nothing of it lasts. Only the tick thread changes it.
 */
public final class ObjectOriginals {
    private final MapStorage storage;
    private final NavigableMap<Integer, MapObject> byId;
    private final IntSet madeByGames;
    private long version;

    public ObjectOriginals(List<MapEntry> stored, Set<Integer> madeByGames, MapStorage storage) {
        this.storage = storage;
        this.madeByGames = new IntOpenHashSet(madeByGames);
        byId = MapEntry.originalsIn(storage.isInstance() ? List.of() : stored);
    }

    public NavigableMap<Integer, MapObject> byId() {
        return Collections.unmodifiableNavigableMap(byId);
    }

    /** Null if the object is as it was authored, or was never authored. */
    public @Nullable MapObject find(int id) {
        return byId.get(id);
    }

    /** Grows whenever an original comes, changes or goes. */
    public long version() {
        return version;
    }

    /** Notes a change by the game or a player, with null for no object. */
    public void notePlay(int id, @Nullable MapObject before, @Nullable MapObject after) {
        if (storage.isInstance() || byId.containsKey(id)) {
            return;
        }
        // A script's object may have come with an import, of a map that was exported while the script ran.
        if (before == null
                || madeByGames.contains(id)
                || DerivedWalls.includes(before)
                || CustomData.goesWithScript(before)) {
            if (after == null) {
                madeByGames.remove(id);
            } else {
                madeByGames.add(id);
            }
        } else if (!before.equals(after)) {
            keep(before);
        }
    }

    /** Notes how an object is authored from now on, and what players find of it. Null stands for no object. */
    public void noteAuthored(int id, @Nullable MapObject authored, @Nullable MapObject inPlay) {
        madeByGames.remove(id);
        if (authored != null && !authored.equals(inPlay) && !storage.isInstance()) {
            keep(authored);
        } else if (byId.remove(id) != null) {
            save(MapEntry.removal(MapEntry.Kind.ORIGINAL, Integer.toString(id)));
        }
    }

    boolean isMadeByGame(int id) {
        return madeByGames.contains(id);
    }

    private void keep(MapObject original) {
        byId.put(original.id(), original);
        save(MapEntry.of(original));
    }

    private void save(MapEntry entry) {
        version++;
        storage.write(map -> new Write.Entry(map, entry));
    }
}
