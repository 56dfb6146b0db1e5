package dev.terrace.server.internal.game;

import dev.terrace.server.internal.cluster.Deployment;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.server.internal.cluster.MapSignal;
import dev.terrace.server.internal.cluster.RequestCodec;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.Write;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Queues the game's requests for one map that another server runs, in the commit of their tick. Tick thread only. */
final class RequestSender {
    private final MapAddress address;
    private final Saver saver;
    private final OrderedIds ids;
    private final Deployment deployment;

    /** The last write that is followed by a signal to the map's server. One signal does for a whole commit. */
    private @Nullable Object signalledKey;

    RequestSender(MapAddress address, Saver saver, OrderedIds ids, Deployment deployment) {
        this.address = address;
        this.saver = saver;
        this.ids = ids;
        this.deployment = deployment;
    }

    /** Returns what replaces the request with another. That does nothing once its commit has begun. */
    Consumer<MapRequest> queue(MapRequest request) {
        String id = ids.next();
        Write write = writeOf(id, request);
        Object key = write.key();
        saver.write(write);
        if (signalledKey == null || !saver.canReplace(signalledKey)) {
            signalledKey = key;
            signal(new MapSignal.Wake());
        }
        return amended -> {
            if (saver.canReplace(key)) {
                saver.write(writeOf(id, amended));
            }
        };
    }

    /** Sends a signal once this tick is on disk, so that a crash cannot leave the effect without its cause. */
    void signal(MapSignal signal) {
        saver.whenDurable(() -> deployment.send(address, signal));
    }

    /** Once this tick is on disk, tells which round of the mirror is the first that is sure to show it. */
    void whenMirrored(LongConsumer round) {
        saver.whenDurable(() -> round.accept(deployment.mirror().nextRound()));
    }

    private Write writeOf(String id, MapRequest request) {
        return new Write.Queued(new QueuedRequest(id, address, RequestCodec.encode(request)), false);
    }
}
