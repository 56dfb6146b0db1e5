package dev.terrace.server.internal.game;

import dev.terrace.server.game.Game;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Carries out what other servers have queued for this one's maps. A request is removed in the tick of its effect, and so in
 * the same commit. Tick thread only.
 */
final class RequestRunner {
    private static final Logger LOG = LoggerFactory.getLogger(Game.class);

    private final HandleContext context;
    private final RunningMaps maps;
    private final Saver saver;
    private final Instances instances;
    private final DurableReader reader;

    /** What has been read and not carried out. The store is read again only once this is empty. */
    private final Queue<QueuedRequest> backlog = new ArrayDeque<>();

    // These count the signals that have come, that a read has answered, and whose requests are carried out. The start
    // is one.
    private long wakes = 1;
    private long wakesRead = 1;
    private long wakesServed;

    /** Takes in the data and timers that are queued already, so that the game finds them as it starts. */
    RequestRunner(HandleContext context, WorldStore store, Storage storage, Instances instances) {
        this.context = context;
        this.instances = instances;
        maps = context.maps();
        saver = storage.saver();
        reader = new DurableReader(storage, context.timers(), "What waits for a map");
        for (RunningMap map : maps.all()) {
            for (QueuedRequest queued : store.queuedRequests(map.name())) {
                if (MapRequest.entryIn(RequestCodec.tryToDecode(queued.request())) != null) {
                    take(queued);
                } else {
                    backlog.add(queued);
                }
            }
        }
    }

    /** Notes that another server has queued something for this one's map. */
    void wake() {
        wakes++;
    }

    /** What tells when all that this server has heard of by now is carried out. */
    BooleanSupplier catchingUp() {
        long heard = wakes;
        return () -> wakesServed >= heard;
    }

    void tick() {
        for (int i = 0; i < ServerLimits.REQUESTS_PER_TICK && !backlog.isEmpty(); i++) {
            take(backlog.remove());
        }
        if (!backlog.isEmpty()) {
            return;
        }
        wakesServed = wakesRead;
        MapAddress own = maps.handOver().ownMap();
        if (own != null && wakes > wakesRead && reader.isReady()) {
            long heard = wakes;
            reader.read(
                    store -> store.queuedRequests(own.name()),
                    found -> {
                        backlog.addAll(found);
                        wakesRead = heard;
                    },
                    () -> {});
        }
    }

    /** What comes after an instance was dropped stays queued, for the next instance of that name. */
    private void take(QueuedRequest queued) {
        String name = queued.map().name();
        if (maps.find(name) == null) {
            return;
        }
        saver.write(new Write.Queued(queued, true));
        try {
            run((MapHandle) context.mapHandles().apply(name), RequestCodec.decode(queued.request()));
        } catch (TerraceException e) {
            LOG.error(
                    "What the game on another map asked of map {} was refused: {}", PlainText.of(name), e.getMessage());
        }
    }

    private void run(MapHandle map, MapRequest request) {
        MapEntry entry = MapRequest.entryIn(request);
        if (entry != null) {
            map.state().accept(entry);
        } else if (request instanceof MapRequest.Change change) {
            map.edit(change.edit());
        } else if (request instanceof MapRequest.Spawn spawn) {
            map.spawn(spawn.id(), spawn.kind(), spawn.at(), spawn.saved());
        } else if (request instanceof MapRequest.AddSpawner add) {
            map.addSpawner(add.spawner());
        } else if (request instanceof MapRequest.SetLight set) {
            map.setLight(set.z(), set.light(), set.fadeTicks());
        } else if (request instanceof MapRequest.Launch launch) {
            MapRequest.Shooter owner = launch.owner();
            new MapShots(map.running(), context.registry())
                    .launch(map, launch.shot(), owner == null ? null : Shooters.find(owner, context))
                    .setData(launch.data());
        } else if (request instanceof MapRequest.DropInstance) {
            instances.drop(map);
        } else if (request instanceof MapRequest.DropWhenEmpty drop) {
            instances.dropWhenEmpty(map, drop.ticks());
        }
    }
}
