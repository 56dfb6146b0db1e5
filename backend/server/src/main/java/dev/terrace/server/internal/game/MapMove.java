package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.game.Registration;
import dev.terrace.server.internal.cluster.InstanceState;
import dev.terrace.server.internal.cluster.MovedState;
import dev.terrace.server.internal.cluster.PlacedChunk;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.storage.InstanceStorage;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes what the one map of a cluster's server has only in memory to the server that runs it next. The game's copy there
 * starts anew, so the NPCs and spawners that its start makes are left behind. Tick thread only.
 */
public final class MapMove {
    private final HandleContext context;
    private final ActorRegistry registry;
    private final EmptyInstances empties;
    private final PlacedNpcs placedNpcs;
    private final Saver saver;
    private final List<BooleanSupplier> reasonsToRunOn = new ArrayList<>();

    MapMove(HandleContext context, EmptyInstances empties, PlacedNpcs placedNpcs, Saver saver) {
        this.context = context;
        registry = context.registry();
        this.empties = empties;
        this.placedNpcs = placedNpcs;
        this.saver = saver;
    }

    /** Keeps a stored map from idling whenever the condition holds. */
    public void runOnWhile(BooleanSupplier condition) {
        reasonsToRunOn.add(condition);
    }

    /** Whether there is an NPC, a spawner or a script's object that is neither saved nor made again by a start. */
    public boolean hasUnsavedEntities() {
        return spawnersToTake().findAny().isPresent()
                || npcsToTake().findAny().isPresent()
                || reasonsToRunOn.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }

    /** Call it once the game has stopped, before the last commit. A map that has been dropped leaves nothing. */
    public void leave() {
        placedNpcs.update();
        for (RunningMap map : context.maps().all()) {
            MovedState state = new MovedState(
                    npcsToTake().map(NpcHandle::toSaved).toList(),
                    spawnersToTake().map(SpawnerTask::state).toList(),
                    map.lights().fades(),
                    map.storage() instanceof InstanceStorage storage ? stateOf(map, storage) : null);
            if (!state.isEmpty()) {
                saver.write(new Write.MovingMap(context.maps().address(map.name()), state.encode()));
            }
        }
    }

    /** Call it once the map is open. Its first commit uses the state up, so that no later start goes back to it. */
    void arrive(RunningMap map, MovedState state) {
        MapHandle handle = handleOf(map);
        InstanceState instance = state.instance();
        if (instance != null) {
            registry.saved().load(map.name(), instance.savedNpcs(), context);
            if (instance.allowedEmptyTicks() != null) {
                empties.watchMoved(handle, instance.allowedEmptyTicks());
            }
        }
        state.lights().forEach(map.lights()::set);
        Map<UUID, NpcHandle> npcs = new HashMap<>();
        for (SavedNpc each : state.npcs()) {
            NpcHandle npc = new NpcHandle(each, context);
            registry.add(npc);
            npcs.put(npc.id(), npc);
        }
        for (MovedState.RunningSpawner each : state.spawners()) {
            List<NpcHandle> members = each.members().stream()
                    .map(npcs::get)
                    .filter(Objects::nonNull)
                    .toList();
            SpawnerTask task = new SpawnerTask(each.spawner(), handle, members, each.respawnTicks());
            Registration running = registry.addSpawner(map.name(), task);
            if (each.objectId() != null) {
                placedNpcs.adopt(requireNonNull(handle.object(each.objectId())), each.spawner(), task, running);
            }
        }
        saver.write(new Write.MovingMap(context.maps().address(map.name()), null));
    }

    private Stream<SpawnerTask> spawnersToTake() {
        return registry.spawners().stream().filter(spawner -> !spawner.isMadeAgain());
    }

    private Stream<NpcHandle> npcsToTake() {
        Set<NpcHandle> leftBehind = registry.spawners().stream()
                .filter(SpawnerTask::isMadeAgain)
                .flatMap(spawner -> spawner.members().stream())
                .collect(Collectors.toSet());
        return registry.all(NpcHandle.class).stream()
                .filter(npc -> !npc.isSaved() && !npc.isReplicated() && !leftBehind.contains(npc));
    }

    private InstanceState stateOf(RunningMap map, InstanceStorage storage) {
        return new InstanceState(
                map.definition(),
                List.copyOf(map.objects().values()),
                map.state().all(),
                PlacedChunk.listOf(storage.chunks()),
                storage.writesOf(Write.Memory.class)
                        .map(memory -> new InstanceState.RememberedChunk(
                                memory.player(),
                                PlacedChunk.of(memory.pos(), memory.content().merged())))
                        .toList(),
                registry.all(NpcHandle.class).stream()
                        .filter(NpcHandle::isSaved)
                        .map(NpcHandle::toSaved)
                        .toList(),
                map.visitors(),
                empties.allowedTicksOf(handleOf(map)));
    }

    private MapHandle handleOf(RunningMap map) {
        return (MapHandle) context.mapHandles().apply(map.name());
    }
}
