package dev.terrace.server.internal.cluster;

import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.game.UserRole;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.AmbientLight;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.CellPos;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A change that a game makes to a map that another server runs. It is queued in the commit of its tick, and that server
 * carries it out exactly once.
 */
public sealed interface MapRequest {
    /** {@code sender} is the map whose game is to hear of a refusal, or null. */
    record Change(Edit edit, @Nullable String sender) implements MapRequest {}

    /** The answer to a {@link Change} that {@code map} has refused. */
    record Refusal(String map, Edit edit, String reason) implements MapRequest {}

    /** A builder's change to a tileset, whose images are in the store. */
    record ChangeTileset(Edit.SwapTiles swap) implements MapRequest {}

    /** Puts a value or a timer of the map. */
    record PutEntry(MapEntry entry) implements MapRequest {}

    record RemoveEntry(MapEntry.Kind kind, String name) implements MapRequest {}

    record Spawn(UUID id, NpcKind kind, CellPos at, boolean saved) implements MapRequest {}

    record AddSpawner(Spawner spawner) implements MapRequest {}

    record SetLight(int z, AmbientLight light, int fadeTicks) implements MapRequest {
        public SetLight {
            WorldLimits.checkRange("a fade's length in ticks", fadeTicks, 0, WorldLimits.MAX_FADE_TICKS);
        }
    }

    record Launch(Shot shot, @Nullable Shooter owner, Map<String, Property> data) implements MapRequest {}

    /**
     * Opens an instance unless it is open. Nothing else starts one that has closed, so whatever is queued between its end and
     * the next of these is discarded.
     */
    record OpenInstance() implements MapRequest {}

    record DropInstance() implements MapRequest {}

    /** What an instance queues for itself in the commit in which it closes. It stays until that server has stopped. */
    record InstanceEnded() implements MapRequest {}

    record DropWhenEmpty(int ticks) implements MapRequest {}

    /**
     * The owner of a projectile, as it was at the launch.
     *
     * @param role null for an NPC
     */
    record Shooter(
            UUID id,
            ActorState state,
            int sizeCells,
            @Nullable UserRole role) {}

    static MapRequest of(MapEntry entry) {
        return entry.isRemoval() ? new RemoveEntry(entry.kind(), entry.name()) : new PutEntry(entry);
    }

    /** What a request does to its map's data or timers, or null if it is about something else. */
    static @Nullable MapEntry entryIn(@Nullable MapRequest request) {
        if (request instanceof RemoveEntry remove) {
            return MapEntry.removal(remove.kind(), remove.name());
        }
        return request instanceof PutEntry put ? put.entry() : null;
    }
}
