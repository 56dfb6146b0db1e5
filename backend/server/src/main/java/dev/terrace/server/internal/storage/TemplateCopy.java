package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.PlainText;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads all stored chunks of a template into memory, once for all of its instances. It holds back the commit of the
 * tick that started it, which is about to remove or replace those chunks. Tick thread only.
 */
final class TemplateCopy {
    private static final Logger LOG = LoggerFactory.getLogger(TemplateCopy.class);

    private final String template;
    private final List<TemplateSnapshot> snapshots;
    private final Loader loader;
    private final Saver.Reservation reservation;
    private int failedReads;
    private boolean reading;
    private boolean done;

    TemplateCopy(String template, List<TemplateSnapshot> snapshots, Storage storage) {
        this.template = template;
        this.snapshots = snapshots;
        loader = storage.loader();
        reservation = storage.saver().reserve();
    }

    boolean isDone() {
        return done;
    }

    /** Starts to read on a worker, unless that is under way. After a failure, call it again. */
    void start() {
        if (!reading && !done) {
            reading = true;
            loader.loadEvenIfHeld(this::read, rows -> complete(rows::get), this::fail);
        }
    }

    /** Reads on this thread, as the server stops and cannot wait for a later tick. */
    void finish(WorldStore store) {
        try {
            complete(read(store)::get);
        } catch (RuntimeException e) {
            giveUp(e);
        }
    }

    /** Lets the commit go ahead, as the template is deleted and so has no instance left. */
    void cancel() {
        done = true;
        reservation.release();
    }

    private Map<ChunkPos, PackedChunk> read(WorldStore store) {
        return StoreOutage.detect(store, () -> store.chunks(template));
    }

    private void fail(RuntimeException cause) {
        reading = false;
        failedReads = cause instanceof StoreOutage ? 0 : failedReads + 1;
        if (failedReads >= ServerLimits.MAX_FAILED_CHUNK_READS) {
            giveUp(cause);
        }
    }

    /** The world must be saved again some time, even if the instances lose the chunks that they have not read. */
    private void giveUp(RuntimeException cause) {
        LOG.error("The instances of map {} could not keep its chunks: {}", PlainText.of(template), cause.getMessage());
        complete(pos -> {
            throw new TerraceException("the template's chunks could not be read before it changed", cause);
        });
    }

    private void complete(Function<ChunkPos, @Nullable PackedChunk> rows) {
        if (!done) {
            done = true;
            snapshots.forEach(snapshot -> snapshot.detach(rows));
            reservation.release();
        }
    }
}
