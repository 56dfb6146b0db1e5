package dev.terrace.server.internal.disclosure;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.ObjectWatch;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.MapObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Tells an editor of the objects of its whole map as they were authored and as play has left them, however far they are from its view. */
final class ObjectListFeed {
    private static final int BATCH_BYTES = 16 << 10;

    /** What the editor holds of an object. {@code original} is null unless play had changed it. */
    private record Listed(@Nullable MapObject original, int sizeBytes) {}

    private final RunningMap map;
    private final BulkChannel channel;
    private final ObjectWatch watch;
    private final Deque<Integer> unlisted;
    private final Map<Integer, Listed> listed = new HashMap<>();
    private long totalBytes;
    private boolean overflowed;
    private boolean started;

    ObjectListFeed(RunningMap map, BulkChannel channel) {
        this.map = map;
        this.channel = channel;
        watch = map.watchObjects();
        unlisted = new ArrayDeque<>(map.authoredIds());
    }

    boolean isIdle() {
        return started && unlisted.isEmpty() && !watch.hasChanges();
    }

    void sendChanges() {
        while (watch.hasChanges() && channel.hasRoom()) {
            sendBatch(watch::hasChanges, watch::take);
        }
    }

    /** Sends more of the objects that were there at first. */
    void sendRest() {
        while ((!started || !unlisted.isEmpty()) && channel.hasRoom()) {
            started = true;
            sendBatch(() -> !unlisted.isEmpty(), unlisted::remove);
        }
    }

    private void sendBatch(BooleanSupplier hasNext, IntSupplier next) {
        Wire.BuildNews.ObjectList.Builder list = Wire.BuildNews.ObjectList.newBuilder();
        for (int bytes = 0; bytes < BATCH_BYTES && hasNext.getAsBoolean(); ) {
            bytes += add(next.getAsInt(), list);
        }
        list.setComplete(unlisted.isEmpty() && !overflowed);
        channel.add(BulkStream.frame(
                Wire.Bulk.newBuilder().setBuildNews(Wire.BuildNews.newBuilder().setObjectList(list))));
    }

    /** Returns about how many bytes that adds to the list. */
    private int add(int id, Wire.BuildNews.ObjectList.Builder list) {
        Listed old = listed.remove(id);
        totalBytes -= old == null ? 0 : old.sizeBytes();
        MapObject object = map.asAuthored(id);
        if (object != null && !DerivedWalls.includes(object)) {
            MapObject original = map.originals().find(id);
            // An object that play changes in every tick is sent once each time, and not with its original.
            boolean isKnown = old != null && original != null && original.equals(old.original());
            Wire.MapObject wire = isKnown ? null : ObjectCodec.encode(object);
            int bytes = wire != null
                    ? wire.getSerializedSize()
                    : requireNonNull(old).sizeBytes();
            // On a map with too many objects there must still be room for those that a builder may want to put back.
            if (totalBytes + bytes <= (original == null ? 1L : 2L) * ServerLimits.MAX_LISTED_OBJECT_BYTES) {
                listed.put(id, new Listed(original, bytes));
                totalBytes += bytes;
                if (wire != null) {
                    list.addPut(wire);
                }
                return (wire == null ? 0 : bytes) + (original == null ? 0 : addInPlay(id, list));
            }
            overflowed = true;
            unlisted.clear();
        }
        if (old == null) {
            return 0;
        }
        list.addGone(id);
        return Integer.BYTES;
    }

    private int addInPlay(int id, Wire.BuildNews.ObjectList.Builder list) {
        Wire.SetInPlay wire =
                EditCodec.encode(new Edit.SetInPlay(id, map.objects().get(id)));
        list.addInPlay(wire);
        return wire.getSerializedSize();
    }
}
