package dev.terrace.server.internal.replace;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.game.MapLifecycle;
import dev.terrace.server.internal.storage.Loader;
import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.PlainText;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks for a map that an import or a restore has staged in the store, and has it swapped in. Tick thread only. */
public final class ImportWatch {
    private static final Logger LOG = LoggerFactory.getLogger(ImportWatch.class);
    private static final int LOOK_INTERVAL_TICKS = ServerLimits.TICKS_PER_SECOND / 2;

    private final Loader loader;
    private final MapReplacer replacer;
    private final MapLifecycle lifecycle;
    private boolean looking;

    public ImportWatch(Loader loader, MapReplacer replacer, MapLifecycle lifecycle) {
        this.loader = loader;
        this.replacer = replacer;
        this.lifecycle = lifecycle;
    }

    public void tick(long tick) {
        if (looking || replacer.isBusy() || tick % LOOK_INTERVAL_TICKS != 0) {
            return;
        }
        looking = true;
        loader.load(
                store -> Optional.ofNullable(store.stagedMap()),
                staged -> {
                    looking = false;
                    staged.filter(name -> !replacer.isBusy()).ifPresent(this::swapIn);
                },
                failure -> looking = false);
    }

    private void swapIn(String name) {
        replacer.start(new MapReplacer.Replacement(name, name, new Write.Swap(name), content -> {
            lifecycle.replace(content);
            LOG.info("Map {} was imported, and is live", PlainText.of(name));
        }));
    }
}
