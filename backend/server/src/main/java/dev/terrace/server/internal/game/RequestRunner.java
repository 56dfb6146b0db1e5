package dev.terrace.server.internal.game;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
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
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.internal.object.ObjectMerge;
import dev.terrace.world.map.MapObject;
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
            boolean isForSuccessor = false;
            for (QueuedRequest queued : store.queuedRequests(map.name())) {
                MapRequest request = RequestCodec.tryToDecode(queued.request());
                isForSuccessor |= request instanceof MapRequest.DropInstance;
                if (!isForSuccessor && MapRequest.entryIn(request) != null) {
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

    /** What comes after an instance was dropped stays queued, since it may open the next instance of that name. */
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
            edit(map, change);
        } else if (request instanceof MapRequest.Refusal refusal) {
            context.listeners()
                    .fire(new GameEvent.EditRefused(
                            context.mapHandles().apply(refusal.map()), refusal.edit(), refusal.reason()));
        } else if (request instanceof MapRequest.ChangeTileset change) {
            RemoteTilesets.apply(change.swap(), map.running());
        } else if (request instanceof MapRequest.Spawn spawn) {
            map.spawn(spawn.id(), spawn.kind(), spawn.at(), spawn.saved());
        } else if (request instanceof MapRequest.AddSpawner add) {
            map.addSpawner(add.spawner());
        } else if (request instanceof MapRequest.SetLight set) {
            map.setLight(set.z(), set.light(), set.fadeTicks());
        } else if (request instanceof MapRequest.Launch launch) {
            MapRequest.Shooter owner = launch.owner();
            new MapShots(map.running(), context.registry())
                    .launch(map, launch.shot(), owner == null ? null : ShooterTransfer.find(owner, context))
                    .setData(launch.data());
        } else if (request instanceof MapRequest.DropInstance) {
            instances.drop(map);
        } else if (request instanceof MapRequest.DropWhenEmpty drop) {
            instances.dropWhenEmpty(map, drop.ticks());
        }
    }

    /** The caller has long returned, so its game hears of a refusal by an event, which is committed like any request. */
    private void edit(MapHandle map, MapRequest.Change change) {
        try {
            map.edit(change.edit() instanceof Edit.SwapObject swap ? merged(swap, map) : change.edit());
        } catch (TerraceException e) {
            if (change.sender() != null && context.mapHandles().apply(change.sender()) instanceof RemoteMap sender) {
                sender.send(new MapRequest.Refusal(map.name(), change.edit(), String.valueOf(e.getMessage())));
            }
            throw e;
        }
    }

    /**
     * The sender may have read an older version of the object, which does no harm unless both have changed one field. That is
     * so even if they agree on its value, as when each has taken the last coin. The swap is then left to be refused.
     */
    private static Edit merged(Edit.SwapObject swap, MapHandle map) {
        MapObject expected = swap.expected();
        MapObject changed = swap.object();
        MapObject current = map.object(swap.objectId());
        if (expected == null || changed == null || current == null) {
            return swap;
        }
        MapObject merged = ObjectMerge.CHANGE_WINS.of(expected, changed, current);
        MapObject undone = ObjectMerge.CHANGE_WINS.of(changed, expected, merged);
        return undone.equals(current) ? new Edit.PutObject(merged) : swap;
    }
}
