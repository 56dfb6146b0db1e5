package dev.terrace.server.internal.game;

import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.server.internal.map.RunningMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The game's handle for each actor, by the id of its body. One that is gone stays until it has left its map, so that the
 * game still hears of the plate that it releases.
 */
final class ActorRegistry {
    private final Int2ObjectLinkedOpenHashMap<ActorHandle> byBodyId = new Int2ObjectLinkedOpenHashMap<>();

    /** All but the NPCs that are off their maps, of which a world may have very many. */
    private final NavigableMap<Integer, ActorHandle> active = new TreeMap<>();

    /** The players among those, who are asked for often and may be few among many NPCs. */
    private final NavigableMap<Integer, PlayerHandle> players = new TreeMap<>();

    private final SleepingNpcs sleeping = new SleepingNpcs();
    private final SavedNpcs saved = new SavedNpcs();

    /** The spawners that run, each with the name of its map. */
    private final Map<SpawnerTask, String> spawners = new LinkedHashMap<>();

    /** It is null until the game first looks for actors by place. */
    private @Nullable ActorIndex index;

    /** Keeps a spawner until it is cancelled through the result, or with its map. */
    Registration addSpawner(String map, SpawnerTask task) {
        spawners.put(task, map);
        return () -> cancel(task);
    }

    List<SpawnerTask> spawners() {
        return List.copyOf(spawners.keySet());
    }

    void cancelSpawnersOf(String map) {
        spawners.keySet().stream()
                .filter(task -> map.equals(spawners.get(task)))
                .toList()
                .forEach(this::cancel);
    }

    private void cancel(SpawnerTask task) {
        spawners.remove(task);
        task.cancel();
    }

    void add(ActorHandle handle) {
        byBodyId.put(handle.actor().bodyId(), handle);
        if (handle instanceof PlayerHandle player) {
            players.put(player.actor().bodyId(), player);
            active.put(handle.actor().bodyId(), handle);
        }
        handle.actor().watch(() -> noteChange(handle));
        noteChange(handle);
    }

    private void noteChange(ActorHandle handle) {
        if (handle instanceof NpcHandle npc) {
            noteNpcChange(npc);
        }
        if (index != null) {
            index.noteChange(handle);
        }
    }

    private void noteNpcChange(NpcHandle npc) {
        boolean offMap = npc.actor().phase() == ServerActor.Phase.OFF_MAP;
        active.compute(npc.actor().bodyId(), (id, old) -> offMap ? null : npc);
        if (offMap && !npc.isGone()) {
            sleeping.put(npc);
        } else {
            sleeping.remove(npc);
        }
        saved.noteChange(npc);
    }

    SleepingNpcs sleeping() {
        return sleeping;
    }

    ActorIndex index() {
        if (index == null) {
            index = new ActorIndex(this);
            all().forEach(index::noteChange);
        }
        return index;
    }

    SavedNpcs saved() {
        return saved;
    }

    /** Forgets an actor if it is gone and no simulation has anything more to say about it. */
    void forgetIfFinished(ActorHandle handle) {
        if (handle.isGone() && handle.actor().phase() == ServerActor.Phase.OFF_MAP) {
            byBodyId.remove(handle.actor().bodyId());
            active.remove(handle.actor().bodyId());
            players.remove(handle.actor().bodyId());
        }
    }

    /** The actor that has or had a body. It may be gone. */
    @Nullable
    ActorHandle get(int bodyId) {
        return byBodyId.get(bodyId);
    }

    /**
     * Those that are not gone, in the order of arrival. Do not add or remove one while reading it. It includes sleeping
     * NPCs, so it is not for work that is done in every tick.
     */
    Stream<ActorHandle> all() {
        return byBodyId.values().stream().filter(handle -> !handle.isGone());
    }

    <T> List<T> all(Class<T> type) {
        return all().filter(type::isInstance).map(type::cast).toList();
    }

    /** The same without the NPCs that are off their maps. */
    List<ActorHandle> active() {
        return active(ActorHandle.class);
    }

    List<PlayerHandle> players() {
        return players.values().stream().filter(player -> !player.isGone()).toList();
    }

    /** The NPCs that are awake or falling asleep. */
    List<NpcHandle> simulatedNpcs() {
        return active(NpcHandle.class);
    }

    private <T> List<T> active(Class<T> type) {
        return active.values().stream()
                .filter(handle -> type.isInstance(handle) && !handle.isGone())
                .map(type::cast)
                .toList();
    }

    /** Those whom a map's simulation has or is about to get, even if they are gone. */
    List<ActorHandle> simulatedBy(RunningMap map) {
        return active.values().stream()
                .filter(handle -> handle.actor().phase() != ServerActor.Phase.OFF_MAP
                        && map.equals(handle.actor().map()))
                .toList();
    }
}
