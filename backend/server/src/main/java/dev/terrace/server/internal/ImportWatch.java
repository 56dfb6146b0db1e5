package dev.terrace.server.internal;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.game.MapLifecycle;
import dev.terrace.server.internal.map.MapContent;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.MapStorage;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.PlainText;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes over a map that an import has staged in the store, and swaps it in between two commits. Tick thread only. */
final class ImportWatch {
    private static final Logger LOG = LoggerFactory.getLogger(ImportWatch.class);
    private static final int LOOK_INTERVAL_TICKS = ServerLimits.TICKS_PER_SECOND / 2;

    private final Storage storage;
    private final RunningMaps maps;
    private final MapLifecycle lifecycle;
    private boolean busy;
    /** Swapped in the store, and still to be read from it. */
    private @Nullable String swapped;

    ImportWatch(Storage storage, RunningMaps maps, MapLifecycle lifecycle) {
        this.storage = storage;
        this.maps = maps;
        this.lifecycle = lifecycle;
    }

    void tick(long tick) {
        if (busy || tick % LOOK_INTERVAL_TICKS != 0) {
            return;
        }
        busy = true;
        if (swapped != null) {
            reopen(swapped);
        } else {
            storage.loader()
                    .load(
                            store -> Optional.ofNullable(store.stagedMap()),
                            staged -> staged.ifPresentOrElse(this::swap, this::rest),
                            failure -> rest());
        }
    }

    private void swap(String name) {
        maps.all().stream()
                .map(RunningMap::storage)
                .filter(map -> map.storedName().equals(name))
                .forEach(MapStorage::close);
        storage.saver().write(new Write.Swap(name));
        storage.saver().whenDurable(() -> reopen(name));
    }

    private void reopen(String name) {
        swapped = name;
        storage.loader()
                .load(
                        store -> MapContent.of(store.map(name)),
                        content -> {
                            swapped = null;
                            rest();
                            lifecycle.replace(content);
                            LOG.info("Map {} was imported, and is live", PlainText.of(name));
                        },
                        failure -> {
                            LOG.error("The imported map cannot be read yet: {}", failure.getMessage());
                            rest();
                        });
    }

    private void rest() {
        busy = false;
    }
}
