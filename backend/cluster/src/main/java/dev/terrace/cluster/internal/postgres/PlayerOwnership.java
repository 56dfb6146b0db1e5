package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.internal.actor.ActorState;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records which map owns each player. Only that map's server lets the player in, saves it, or hands it on. */
public final class PlayerOwnership {
    private final ConnectionPool pool;

    PlayerOwnership(ConnectionPool pool) {
        this.pool = pool;
    }

    public boolean isOwnedBy(String player, MapAddress by) {
        return by.equals(find(player));
    }

    /**
     * The map that owns a player. One with no owner is given to the stored map that it was saved on, or else to the
     * start map.
     */
    public MapAddress settle(String player, Supplier<String> startMap) {
        MapAddress known = find(player);
        if (known != null) {
            return known;
        }
        WorldStore store = new PostgresStore(pool, null);
        ActorState saved = store.player(player);
        String map = saved != null && store.mapNames().contains(saved.map()) ? saved.map() : startMap.get();
        // Of two nodes that do this at once, the first decides.
        pool.execute("""
            INSERT INTO keepers VALUES (?, ?, ?) ON CONFLICT (player) DO UPDATE
            SET map = excluded.map, stored_map = excluded.stored_map
            WHERE NOT EXISTS (SELECT FROM maps WHERE name = keepers.stored_map)""", player, map, map);
        return Objects.requireNonNullElse(find(player), MapAddress.ofStored(map));
    }

    static void handOver(Database within, Write.HandOver write) {
        within.execute(
                "INSERT INTO keepers VALUES (?, ?, ?) ON CONFLICT (player) DO UPDATE SET map = excluded.map, stored_map = excluded.stored_map",
                write.player(),
                write.to().name(),
                write.to().storedName());
    }

    private @Nullable MapAddress find(String player) {
        return pool.queryOne(
                "SELECT map, stored_map FROM keepers JOIN maps ON name = stored_map WHERE player = ?",
                row -> new MapAddress(row.getString(1), row.getString(2)),
                player);
    }
}
