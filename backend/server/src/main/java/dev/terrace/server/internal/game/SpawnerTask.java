package dev.terrace.server.internal.game;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.Npc;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.Spawner;
import dev.terrace.server.internal.cluster.MovedState;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.internal.object.ObjectMerge;
import dev.terrace.world.map.Property;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Spawns, respawns and moves the NPCs of one spawner. Their wandering is seeded by their home, so that a run can be repeated. */
final class SpawnerTask implements Registration {
    private static final int UPDATE_INTERVAL_TICKS = 10;
    /** An NPC that is resting starts a new walk in one update out of so many, on average. */
    private static final int UPDATES_PER_REST = 6;

    private final Spawner spawner;
    private final MapHandle map;
    private final Listeners listeners;
    private final Timers timers;
    private final boolean replicated;
    private final SplittableRandom random;
    private final List<NpcHandle> members = new ArrayList<>();
    private final Queue<Npc> unannounced = new ArrayDeque<>();
    private final Queue<Long> respawnTicks = new ArrayDeque<>();
    private final long startTick;
    private final Registration firstAnnouncement;
    private Map<String, Property> data = Map.of();
    private @Nullable Integer objectId;
    private Registration timer = () -> {};

    /** Whether all its NPCs sleep, so that it has nothing to do until one changes or is due to come back. */
    private boolean resting;

    private boolean cancelled;

    /** The two lists are empty unless it goes on from where it was on another node. */
    SpawnerTask(Spawner spawner, MapHandle map, List<NpcHandle> living, List<Long> dueRespawnTicks) {
        this.spawner = spawner;
        this.map = map;
        listeners = map.context().listeners();
        timers = map.context().timers();
        replicated = map.context().origin().isReplicated();
        startTick = timers.clockTicks();
        living.forEach(this::enlist);
        respawnTicks.addAll(dueRespawnTicks);
        random = new SplittableRandom(
                spawner.home().chunk().key() * ChunkPos.CELLS + spawner.home().indexInChunk());
        while (members.size() + respawnTicks.size() < spawner.count()) {
            spawn();
        }
        updateFrom(startTick + 1);
        // The game may still be adding its listeners, so it hears of the first NPCs in the next tick.
        firstAnnouncement = timers.add(1, false, this::announce);
    }

    @Override
    public void cancel() {
        cancelled = true;
        timer.cancel();
        firstAnnouncement.cancel();
        members.forEach(Npc::remove);
    }

    /** Notes that it runs for an object, whose {@code properties} its living NPCs have taken already. */
    void placeBy(int id, Map<String, Property> properties) {
        objectId = id;
        data = properties;
    }

    /** Sets the data that its NPCs start with. Those that are alive take the values that have changed. */
    void setData(Map<String, Property> next) {
        Map<String, Property> before = data;
        data = next;
        members.forEach(npc -> changeData(npc, before));
    }

    private void changeData(NpcHandle npc, Map<String, Property> before) {
        if (!npc.isGone() && !data.equals(before)) {
            Profile profile = npc.actor().profile();
            npc.actor().setProfile(profile.withData(ObjectMerge.CHANGE_WINS.of(before, data, profile.data())));
        }
    }

    /**
     * Whether the next server of its map adds it again by itself. That is so for what every copy of the game adds, and for
     * the objects of a stored map, whose game expects to hear of their NPCs at each start.
     */
    boolean isMadeAgain() {
        return objectId == null ? replicated : !map.isInstance();
    }

    List<NpcHandle> members() {
        return Collections.unmodifiableList(members);
    }

    MovedState.RunningSpawner state() {
        noteDeaths();
        return new MovedState.RunningSpawner(
                spawner, members.stream().map(Npc::id).toList(), List.copyOf(respawnTicks), objectId);
    }

    private void noteDeaths() {
        members.stream()
                .filter(Npc::isGone)
                .forEach(gone -> respawnTicks.add(timers.clockTicks() + spawner.respawnTicks()));
        members.removeIf(Npc::isGone);
    }

    /** Sets the next update, which keeps to the same rhythm however long the spawner has rested. */
    private void updateFrom(long earliestTick) {
        timer.cancel();
        if (!cancelled) {
            long dueTick = earliestTick + Math.floorMod(startTick - earliestTick, UPDATE_INTERVAL_TICKS);
            timer = timers.add((int) Math.min(dueTick - timers.clockTicks(), Integer.MAX_VALUE), false, this::update);
        }
    }

    private void enlist(NpcHandle npc) {
        members.add(npc);
        npc.actor().watch(() -> {
            if (resting) {
                resting = false;
                updateFrom(timers.clockTicks() + 1);
            }
        });
    }

    private void update() {
        resting = false;
        updateFrom(timers.clockTicks() + 1);
        noteDeaths();
        while (!respawnTicks.isEmpty() && respawnTicks.peek() <= timers.clockTicks()) {
            respawnTicks.remove();
            spawn();
        }
        announce();
        for (NpcHandle npc : members) {
            if (spawner.wanderCells() > 0
                    && !npc.isAsleep()
                    && !npc.isWalking()
                    && random.nextInt(UPDATES_PER_REST) == 0) {
                npc.wanderTo(spawner.home().x() + offset(), spawner.home().y() + offset());
            }
        }
        if (members.stream().allMatch(npc -> npc.isAsleep() && !npc.isGone())) {
            resting = true;
            timer.cancel();
            if (!respawnTicks.isEmpty()) {
                updateFrom(respawnTicks.element());
            }
        }
    }

    // Walkers settle around their home by themselves, but a flyer whose cell is taken would land.
    private void spawn() {
        int eastCells = spawner.kind().flies() ? members.size() * spawner.kind().sizeCells() : 0;
        NpcHandle npc =
                map.spawn(UUID.randomUUID(), spawner.kind(), spawner.home().plus(eastCells, 0, 0), false);
        changeData(npc, Map.of());
        enlist(npc);
        unannounced.add(npc);
    }

    private void announce() {
        for (Npc npc = unannounced.poll(); npc != null; npc = unannounced.poll()) {
            if (!npc.isGone()) {
                listeners.fire(new GameEvent.Spawned(npc, spawner));
            }
        }
    }

    private int offset() {
        return random.nextInt(-spawner.wanderCells(), spawner.wanderCells() + 1);
    }
}
