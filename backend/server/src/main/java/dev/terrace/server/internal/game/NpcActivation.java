package dev.terrace.server.internal.game;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Wakes the NPCs that are near a player, and puts the others to sleep. */
final class NpcActivation {
    /** Sight reaches less than one chunk, so an NPC is awake and placed well before it is seen. */
    private static final int WAKING_CHUNKS = 2;

    private static final int SLEEPING_CHUNKS = 3;

    private NpcActivation() {}

    static void review(ActorRegistry registry) {
        List<NpcHandle> npcs = registry.all(NpcHandle.class);
        if (npcs.isEmpty()) {
            return;
        }
        Map<String, LongSet> occupied = chunksWithPlayers(registry);
        for (NpcHandle npc : npcs) {
            if (shouldBeAwake(npc, occupied)) {
                npc.wake();
            } else {
                npc.sleep();
            }
        }
    }

    /** Whether the next review will wake an NPC. */
    static boolean isWakingDue(ActorRegistry registry) {
        Map<String, LongSet> occupied = chunksWithPlayers(registry);
        return registry.all(NpcHandle.class).stream()
                .anyMatch(npc -> npc.isAsleep() && !npc.isGone() && shouldBeAwake(npc, occupied));
    }

    private static Map<String, LongSet> chunksWithPlayers(ActorRegistry registry) {
        Map<String, LongSet> occupied = new HashMap<>();
        for (PlayerHandle player : registry.all(PlayerHandle.class)) {
            CellPos at = player.position();
            occupied.computeIfAbsent(player.running().name(), key -> new LongOpenHashSet())
                    .add(ChunkPos.keyContaining(at.x(), at.y(), 0));
        }
        return occupied;
    }

    private static boolean shouldBeAwake(NpcHandle npc, Map<String, LongSet> occupied) {
        LongSet chunks = occupied.get(npc.mapName());
        return chunks != null
                && isNear(chunks, npc.position().chunk(), npc.isAsleep() ? WAKING_CHUNKS : SLEEPING_CHUNKS);
    }

    private static boolean isNear(LongSet occupied, ChunkPos middle, int reachChunks) {
        for (int y = middle.y() - reachChunks; y <= middle.y() + reachChunks; y++) {
            for (int x = middle.x() - reachChunks; x <= middle.x() + reachChunks; x++) {
                if (occupied.contains(ChunkPos.key(x, y, 0))) {
                    return true;
                }
            }
        }
        return false;
    }
}
