package dev.terrace.server.internal.replace;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.game.MapLifecycle;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.PlainText;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks for maps that an import or a restore has staged in the store, and has them swapped in. Tick thread only. */
public final class ImportWatch {
    private static final Logger LOG = LoggerFactory.getLogger(ImportWatch.class);
    private static final int LOOK_INTERVAL_TICKS = ServerLimits.TICKS_PER_SECOND / 2;
    private static final int TILESET_INTERVAL_TICKS = 10 * ServerLimits.TICKS_PER_SECOND;

    private record Staged(List<String> names, long heapBytes) {
        static Staged in(WorldStore store) {
            List<String> names = store.stagedMaps();
            return new Staged(names, names.isEmpty() ? 0 : store.heapBytesToSwap());
        }
    }

    private final Storage storage;
    private final RunningMaps maps;
    private final MapReplacer replacer;
    private final MapLifecycle lifecycle;
    private boolean looking;

    public ImportWatch(Storage storage, RunningMaps maps, MapReplacer replacer, MapLifecycle lifecycle) {
        this.storage = storage;
        this.maps = maps;
        this.replacer = replacer;
        this.lifecycle = lifecycle;
    }

    public void tick(long tick) {
        // In a cluster, nothing tells this server of a tileset that came with another server's map.
        if (maps.deployment().startsMapsElsewhere() && tick % TILESET_INTERVAL_TICKS == 0) {
            storage.tilesets().refresh();
        }
        if (looking || replacer.isBusy() || tick % LOOK_INTERVAL_TICKS != 0) {
            return;
        }
        looking = true;
        storage.loader().load(Staged::in, this::take, failure -> looking = false);
    }

    private void take(Staged staged) {
        List<String> names = staged.names();
        if (staged.heapBytes() > ServerLimits.MAX_SWAP_MEMORY.bytes()) {
            String reason = ServerLimits.MAX_SWAP_MEMORY.refusalOf("the old and new maps together");
            LOG.warn("An import was refused, as {}", reason);
            storage.saver().write(new Write.RefuseSwap(names, reason));
            storage.saver().whenDurable(() -> looking = false);
            return;
        }
        looking = false;
        if (!names.isEmpty() && !replacer.isBusy()) {
            replacer.start(
                    new MapReplacer.Replacement(names, names, new Write.Swap(names), stored -> open(names, stored)));
        }
    }

    private void open(List<String> names, List<MapContent> stored) {
        storage.tilesets().refresh();
        lifecycle.replace(stored);
        Set<String> live = stored.stream().map(map -> map.definition().name()).collect(Collectors.toSet());
        List<String> gone = names.stream()
                .filter(name -> !live.contains(name) && maps.find(name) != null)
                .toList();
        if (gone.contains(maps.startName())) {
            // The import spared the start map that the settings name now, but this server read them earlier.
            maps.all().stream()
                    .filter(map -> !map.storage().isInstance() && !gone.contains(map.name()))
                    .findFirst()
                    .ifPresent(maps::startOn);
        }
        gone.forEach(lifecycle::drop);
        gone.forEach(name -> LOG.info("Map {} was removed, as its file is gone", PlainText.of(name)));
        if (stored.size() == 1) {
            LOG.info(
                    "Map {} was imported, and is live",
                    PlainText.of(stored.get(0).definition().name()));
        } else if (!stored.isEmpty()) {
            LOG.info("{} maps were imported, and are live", stored.size());
        }
    }
}
