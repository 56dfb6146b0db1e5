package dev.terrace.server.internal.game;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Wakes the NPCs that are near a player or have work to do, and puts the others to sleep. It looks at no sleeping NPC that is far away. */
final class NpcActivation {
    /** Sight reaches less than one chunk, so an NPC is awake and placed well before it is seen. */
    private static final int WAKING_CHUNKS = 2;

    private static final int SLEEPING_CHUNKS = 3;

    private NpcActivation() {}

    static void review(ActorRegistry registry) {
        List<NpcHandle> simulated = registry.simulatedNpcs();
        if (simulated.isEmpty() && registry.sleeping().isEmpty()) {
            return;
        }
        Map<String, LongSet> occupied = chunksOf(registry.players());
        List<NpcHandle> idle = simulated.stream()
                .filter(npc -> !npc.mustStayAwake() && !isNear(occupied, npc, SLEEPING_CHUNKS))
                .toList();
        if (!idle.isEmpty()) {
            // The first of a group to arrive must stay awake for the rest, who would otherwise walk into them.
            Map<String, LongSet> busy =
                    chunksOf(simulated.stream().filter(NpcHandle::hasGameOrder).toList());
            idle.stream().filter(npc -> !isNear(busy, npc, WAKING_CHUNKS)).forEach(NpcHandle::sleep);
        }
        dueToWake(registry, occupied).forEach(NpcHandle::wake);
    }

    /** Whether the next review will wake an NPC. */
    static boolean isWakingDue(ActorRegistry registry) {
        Map<String, LongSet> occupied = chunksOf(registry.players());
        return !dueToWake(registry, occupied).isEmpty()
                || registry.simulatedNpcs().stream()
                        .anyMatch(npc -> npc.isAsleep() && isNear(occupied, npc, WAKING_CHUNKS));
    }

    /** They are in the order of their arrival, so that of two on one cell the older one gets it. */
    private static Set<NpcHandle> dueToWake(ActorRegistry registry, Map<String, LongSet> occupied) {
        Set<NpcHandle> due =
                new TreeSet<>(Comparator.comparingInt(npc -> npc.actor().bodyId()));
        if (!registry.sleeping().isEmpty()) {
            occupied.forEach((map, chunks) -> chunks.forEach(
                    key -> registry.sleeping().forEachNear(map, ChunkPos.fromKey(key), WAKING_CHUNKS, due::add)));
        }
        registry.sleeping().forEachInterrupted(due::add);
        return due;
    }

    private static Map<String, LongSet> chunksOf(List<? extends ActorHandle> actors) {
        Map<String, LongSet> occupied = new HashMap<>();
        for (ActorHandle actor : actors) {
            CellPos at = actor.position();
            occupied.computeIfAbsent(actor.mapName(), key -> new LongOpenHashSet())
                    .add(ChunkPos.keyContaining(at.x(), at.y(), 0));
        }
        return occupied;
    }

    private static boolean isNear(Map<String, LongSet> occupied, NpcHandle npc, int reachChunks) {
        LongSet chunks = occupied.getOrDefault(npc.mapName(), LongSet.of());
        ChunkPos middle = npc.position().chunk();
        for (int y = middle.y() - reachChunks; y <= middle.y() + reachChunks; y++) {
            for (int x = middle.x() - reachChunks; x <= middle.x() + reachChunks; x++) {
                if (chunks.contains(ChunkPos.key(x, y, 0))) {
                    return true;
                }
            }
        }
        return false;
    }
}
