package dev.terrace.server.internal.cluster;

import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link MovedState} that only an instance has, mostly since a stored map has it in the store.
 *
 * @param allowedEmptyTicks null unless it is to close when empty
 */
public record InstanceState(
        MapDefinition definition,
        List<MapObject> objects,
        List<MapEntry> entries,
        List<PlacedChunk> chunks,
        List<RememberedChunk> memories,
        List<SavedNpc> savedNpcs,

        Set<String> visitors,
        @Nullable Integer allowedEmptyTicks) {

    /** What a player last saw of a chunk. */
    public record RememberedChunk(String player, PlacedChunk chunk) {}
}
