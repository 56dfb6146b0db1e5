package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.cluster.InstanceState;
import dev.terrace.server.internal.cluster.PlacedChunk;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.storage.InstanceStorage;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.Write;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Takes the one instance of a cluster's server to the server that runs it next. The game's copy there starts anew, so the
 * NPCs and spawners that its start makes are left behind. Tick thread only.
 */
record InstanceMove(HandleContext context, EmptyInstances empties, PlacedNpcs placedNpcs, Saver saver) {
    /** Call it once the game has stopped, before the last commit. */
    void leave(MapHandle instance) {
        placedNpcs.update();
        RunningMap map = instance.running();
        InstanceStorage storage = (InstanceStorage) map.storage();
        Map<Boolean, List<InstanceState.RunningSpawner>> spawnersByReplicated = context.registry().spawners().stream()
                .collect(Collectors.partitioningBy(
                        SpawnerTask::isReplicated, Collectors.mapping(SpawnerTask::state, Collectors.toList())));
        Set<UUID> leftBehind = requireNonNull(spawnersByReplicated.get(true)).stream()
                .flatMap(spawner -> spawner.members().stream())
                .collect(Collectors.toSet());
        List<NpcHandle> npcs = context.registry().all(NpcHandle.class).stream()
                .filter(npc -> !npc.isReplicated() && !leftBehind.contains(npc.id()))
                .toList();
        InstanceState state = new InstanceState(
                map.definition(),
                List.copyOf(map.objects().values()),
                map.state().all(),
                PlacedChunk.listOf(storage.chunks()),
                storage.writesOf(Write.Memory.class)
                        .map(memory -> new InstanceState.RememberedChunk(
                                memory.player(),
                                PlacedChunk.of(memory.pos(), memory.content().merged())))
                        .toList(),
                npcs.stream().filter(NpcHandle::isSaved).map(NpcHandle::toSaved).toList(),
                npcs.stream()
                        .filter(npc -> !npc.isSaved())
                        .map(NpcHandle::toSaved)
                        .toList(),
                requireNonNull(spawnersByReplicated.get(false)),
                map.lights().fades(),
                map.visitors(),
                empties.allowedTicksOf(instance));
        saver.write(new Write.MovingInstance(context.maps().address(map.name()), state.encode()));
    }

    /** Call it once the map is open. Its first commit uses the state up, so that no later start goes back to it. */
    void arrive(MapHandle instance, InstanceState state) {
        ActorRegistry registry = context.registry();
        registry.saved().load(instance.name(), state.savedNpcs(), context);
        Map<UUID, NpcHandle> npcs = new HashMap<>();
        for (SavedNpc each : state.npcs()) {
            NpcHandle npc = new NpcHandle(each, context);
            registry.add(npc);
            npcs.put(npc.id(), npc);
        }
        for (InstanceState.RunningSpawner each : state.spawners()) {
            List<NpcHandle> members = each.members().stream()
                    .map(npcs::get)
                    .filter(Objects::nonNull)
                    .toList();
            SpawnerTask task = new SpawnerTask(each.spawner(), instance, members, each.respawnTicks());
            Registration running = registry.addSpawner(instance.name(), task);
            if (each.objectId() != null) {
                placedNpcs.adopt(requireNonNull(instance.object(each.objectId())), each.spawner(), task, running);
            }
        }
        if (state.allowedEmptyTicks() != null) {
            empties.watchMoved(instance, state.allowedEmptyTicks());
        }
        saver.write(new Write.MovingInstance(context.maps().address(instance.name()), null));
    }
}
