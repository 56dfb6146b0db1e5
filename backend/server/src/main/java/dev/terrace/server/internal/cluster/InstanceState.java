package dev.terrace.server.internal.cluster;

import dev.terrace.server.game.Spawner;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.sql.SqlStore;
import dev.terrace.world.internal.LightFade;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that an instance takes with it from one node to another.
 *
 * @param npcs those that are not saved, with the spawners' members
 * @param lights by level, where the game has set one
 * @param allowedEmptyTicks null unless it is to close when empty
 */
public record InstanceState(
        MapDefinition definition,
        List<MapObject> objects,
        List<MapEntry> entries,
        List<PlacedChunk> chunks,
        List<RememberedChunk> memories,
        List<SavedNpc> savedNpcs,
        List<SavedNpc> npcs,
        List<RunningSpawner> spawners,
        Map<Integer, LightFade> lights,
        Set<String> visitors,
        @Nullable Integer allowedEmptyTicks) {

    /** What a player last saw of a chunk. */
    public record RememberedChunk(String player, PlacedChunk chunk) {}

    /** {@code respawnTicks} are on the world's clock. {@code objectId} is null unless an object has placed it. */
    public record RunningSpawner(
            Spawner spawner,
            List<UUID> members,
            List<Long> respawnTicks,
            @Nullable Integer objectId) {}

    public static InstanceState decode(String text, String place) {
        return SqlStore.JSON.read(text, InstanceState.class, place);
    }

    public String encode() {
        return SqlStore.JSON.write(this);
    }
}
