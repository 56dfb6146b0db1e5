package dev.terrace.server.internal.game;

import dev.terrace.world.space.ChunkPos;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the NPCs that no simulation has by the chunk that they lie in, so that those far from players cost nothing. */
final class SleepingNpcs {
    /** The chunks of all levels at one place of a map. */
    private record Column(String map, int chunkX, int chunkY) {}

    private final Map<Column, Set<NpcHandle>> byColumn = new HashMap<>();
    private final Map<NpcHandle, Column> columns = new HashMap<>();

    /** Those that should be awake anywhere, but have been taken off their maps, as by a restart or an import. */
    private final Set<NpcHandle> interrupted = new LinkedHashSet<>();

    boolean isEmpty() {
        return columns.isEmpty();
    }

    /** Adds an NPC, or moves it to where it lies now. */
    void put(NpcHandle npc) {
        ChunkPos chunk = npc.position().chunk();
        Column column = new Column(npc.mapName(), chunk.x(), chunk.y());
        if (!column.equals(columns.get(npc))) {
            remove(npc);
            columns.put(npc, column);
            byColumn.computeIfAbsent(column, unused -> new LinkedHashSet<>()).add(npc);
        }
        if (npc.mustStayAwake()) {
            interrupted.add(npc);
        }
    }

    void forEachInterrupted(Consumer<NpcHandle> visitor) {
        interrupted.forEach(visitor);
    }

    void remove(NpcHandle npc) {
        interrupted.remove(npc);
        Column column = columns.remove(npc);
        if (column != null) {
            byColumn.computeIfPresent(column, (same, npcs) -> {
                npcs.remove(npc);
                return npcs.isEmpty() ? null : npcs;
            });
        }
    }

    /** Visits those of any level that lie within so many chunks of one. The visitor must not change an NPC. */
    void forEachNear(String map, ChunkPos middle, int reachChunks, Consumer<NpcHandle> visitor) {
        for (int y = middle.y() - reachChunks; y <= middle.y() + reachChunks; y++) {
            for (int x = middle.x() - reachChunks; x <= middle.x() + reachChunks; x++) {
                byColumn.getOrDefault(new Column(map, x, y), Set.of()).forEach(visitor);
            }
        }
    }
}
