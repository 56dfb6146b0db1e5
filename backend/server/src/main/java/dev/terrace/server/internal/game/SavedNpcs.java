package dev.terrace.server.internal.game;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.WorldLimits;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the NPCs that are saved with their maps in step with the store. A commit looks only at those that are awake or
 * have changed. Tick thread only.
 */
final class SavedNpcs {
    private static final class Entry {
        final NpcHandle npc;
        String map;

        /** What the store has or is about to have, or null if that is nothing. */
        @Nullable
        SavedNpc written;

        Entry(NpcHandle npc, String map) {
            this.npc = npc;
            this.map = map;
        }
    }

    /** A removed NPC stays here, and in {@link #byMap}, until its removal is written. */
    private final Map<NpcHandle, Entry> entries = new HashMap<>();

    private final Map<String, Set<Entry>> byMap = new HashMap<>();

    /** Those that may differ from what was written. One that is awake always may. */
    private final Set<Entry> changed = new LinkedHashSet<>();

    /** Starts to save a new NPC. Throws a {@link TerraceException} if its map has too many. */
    void add(NpcHandle npc) {
        WorldLimits.checkRange(
                "the number of saved NPCs on a map",
                on(npc.mapName()).size() + 1L,
                0,
                ServerLimits.MAX_SAVED_NPCS_PER_MAP);
        enlist(npc);
    }

    boolean contains(NpcHandle npc) {
        return entries.containsKey(npc);
    }

    void noteChange(NpcHandle npc) {
        Entry entry = entries.get(npc);
        if (entry != null) {
            changed.add(entry);
        }
    }

    /** Reads the NPCs of a map that the server starts with. An instance gets copies of its template's. */
    void load(RunningMap map, WorldStore store, HandleContext context) {
        MapStorage storage = map.storage();
        List<SavedNpc> stored = storage.generated() == null ? store.npcs(storage.storedName()) : List.of();
        load(
                map.name(),
                storage.isInstance() ? stored.stream().map(SavedNpc::copy).toList() : stored,
                context);
    }

    /**
     * Takes in the NPCs that the store has for a map that has just opened, whose simulation has none of them yet. Where
     * an import or a restore has changed nothing, the game's later changes stay. An NPC that lives on keeps its handle.
     */
    void load(String map, List<SavedNpc> stored, HandleContext context) {
        Map<UUID, Entry> known = on(map).stream().collect(Collectors.toMap(entry -> entry.npc.id(), entry -> entry));
        for (SavedNpc each : stored) {
            SavedNpc saved = each.on(map);
            Entry entry = known.remove(saved.id());
            if (entry != null && saved.equals(entry.written)) {
                continue;
            }
            if (entry != null && !entry.npc.isGone()) {
                entry.npc.actor().reset(saved.state());
                entry.written = saved;
            } else {
                if (entry != null) {
                    delist(entry);
                }
                NpcHandle npc = new NpcHandle(saved, context);
                context.registry().add(npc);
                enlist(npc).written = saved;
            }
        }
        known.values().stream().filter(entry -> entry.written != null).forEach(entry -> entry.npc.remove());
    }

    /** New NPCs that are as a map's saved ones are now, for an instance of it. */
    List<SavedNpc> copiesOf(String map) {
        return on(map).stream()
                .filter(entry -> !entry.npc.isGone())
                .map(entry -> entry.npc.toSaved().copy())
                .toList();
    }

    void followRename(String from, String to) {
        for (Entry entry : on(from)) {
            entry.map = to;
            entry.written = entry.written == null ? null : entry.written.on(to);
            on(to).add(entry);
        }
        byMap.remove(from);
    }

    /** Stops saving a map's NPCs, and leaves the store as it is. */
    void forget(String map) {
        List.copyOf(on(map)).forEach(this::delist);
        byMap.remove(map);
    }

    /** Writes what has changed, for the commit of this tick. The NPCs of a map that is being replaced wait. */
    void write(RunningMaps maps) {
        for (Entry entry : List.copyOf(changed)) {
            MapStorage storage = maps.get(entry.map).storage();
            if (storage.isClosed()) {
                continue;
            }
            NpcHandle npc = entry.npc;
            SavedNpc now = npc.isGone() ? null : npc.toSaved();
            if (!storage.isInstance() && !Objects.equals(now, entry.written)) {
                storage.write(map -> new Write.Npc(map, npc.id(), now));
            }
            entry.written = now;
            if (npc.isGone()) {
                delist(entry);
            } else if (npc.isAsleep()) {
                changed.remove(entry);
            }
        }
    }

    private Entry enlist(NpcHandle npc) {
        Entry entry = new Entry(npc, npc.mapName());
        entries.put(npc, entry);
        on(entry.map).add(entry);
        return entry;
    }

    private void delist(Entry entry) {
        entries.remove(entry.npc);
        on(entry.map).remove(entry);
        changed.remove(entry);
    }

    private Set<Entry> on(String map) {
        return byMap.computeIfAbsent(map, unused -> new LinkedHashSet<>());
    }
}
