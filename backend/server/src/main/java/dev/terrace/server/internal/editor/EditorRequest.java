package dev.terrace.server.internal.editor;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.player.OnlinePlayer;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.TerraceException;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A builder's request, which is answered once, now or after the disk has done its part. Tick thread only. */
final class EditorRequest {
    private static final Logger LOG = LoggerFactory.getLogger(EditorRequest.class);

    private final OnlinePlayer builder;
    private final UUID id;
    private final Storage storage;
    private Runnable whenAnswered = () -> {};

    EditorRequest(OnlinePlayer builder, UUID id, Storage storage) {
        this.builder = builder;
        this.id = id;
        this.storage = storage;
    }

    OnlinePlayer builder() {
        return builder;
    }

    /** Holds a lock until this request is answered. Throws a {@link TerraceException} if another request holds that. */
    void hold(RequestLock lock) {
        lock.take();
        whenAnswered = lock::release;
    }

    /** Runs a part of the request's work, and refuses the request if that throws. */
    void attempt(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            fail(e);
        }
    }

    /** Reads the store on a worker, and continues on the tick thread with the result. */
    <T> void read(Function<WorldStore, T> read, Consumer<T> then) {
        storage.loader().load(read, result -> attempt(() -> then.accept(result)), this::fail);
    }

    /** Goes on once all writes so far are on disk. */
    void whenDurable(Runnable then) {
        storage.saver().whenDurable(() -> attempt(then));
    }

    void done() {
        answer(null);
    }

    /** Answers with news about a map, which is left out if the builder is no longer on that map. */
    void done(RunningMap map, Wire.BuildNews.Builder news) {
        if (builder.map().equals(map)) {
            builder.disclosure().tellEditor(news);
        }
        done();
    }

    void fail(RuntimeException cause) {
        if (cause instanceof TerraceException) {
            answer(String.valueOf(cause.getMessage()));
        } else {
            LOG.error("A request of {} failed", builder.name(), cause);
            answer("the server met an error");
        }
    }

    private void answer(@Nullable String refusal) {
        whenAnswered.run();
        builder.editorSession().markAnswered();
        builder.disclosure().editDone(id, refusal);
    }
}
