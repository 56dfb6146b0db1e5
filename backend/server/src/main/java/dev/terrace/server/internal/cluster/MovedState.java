package dev.terrace.server.internal.cluster;

import dev.terrace.server.game.Spawner;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.world.internal.LightFade;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a map of a cluster has only in memory, and takes from one server to the next.
 *
 * @param npcs those that are not saved, with the spawners' members
 * @param lights by level, where the game has set one
 * @param instance null for a stored map
 */
public record MovedState(
        List<SavedNpc> npcs,
        List<RunningSpawner> spawners,
        Map<Integer, LightFade> lights,
        @Nullable InstanceState instance) {
    /** {@code respawnTicks} are on the world's clock. {@code objectId} is null unless an object has placed it. */
    public record RunningSpawner(
            Spawner spawner,
            List<UUID> members,
            List<Long> respawnTicks,
            @Nullable Integer objectId) {}

    public static MovedState decode(String text, String place) {
        return SqlStore.JSON.read(text, MovedState.class, place);
    }

    public String encode() {
        return SqlStore.JSON.write(this);
    }

    public boolean isEmpty() {
        return npcs.isEmpty() && spawners.isEmpty() && lights.isEmpty() && instance == null;
    }
}
