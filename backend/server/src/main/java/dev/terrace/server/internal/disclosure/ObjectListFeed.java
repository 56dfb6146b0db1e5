package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.codec.ObjectCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.map.ObjectWatch;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.world.internal.tilewall.DerivedWalls;
import dev.terrace.world.map.MapObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;

/** Tells an editor of the objects of its whole map as they were authored, however far they are from its view. */
final class ObjectListFeed {
    private static final int BATCH_BYTES = 16 << 10;

    private final RunningMap map;
    private final BulkChannel channel;
    private final ObjectWatch watch;
    private final Deque<Integer> unlisted;
    private final Map<Integer, Integer> sizesBytes = new HashMap<>();
    private long totalBytes;
    private boolean overflowed;
    private boolean started;

    ObjectListFeed(RunningMap map, BulkChannel channel) {
        this.map = map;
        this.channel = channel;
        watch = map.watchObjects();
        unlisted = new ArrayDeque<>(map.objects().keySet());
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
        Integer oldBytes = sizesBytes.remove(id);
        totalBytes -= oldBytes == null ? 0 : oldBytes;
        MapObject object = map.objects().get(id);
        if (object != null && !DerivedWalls.includes(object)) {
            Wire.MapObject wire = ObjectCodec.encode(map.asAuthored(object));
            int bytes = wire.getSerializedSize();
            if (totalBytes + bytes <= ServerLimits.MAX_LISTED_OBJECT_BYTES) {
                sizesBytes.put(id, bytes);
                totalBytes += bytes;
                list.addPut(wire);
                return bytes;
            }
            overflowed = true;
            unlisted.clear();
        }
        if (oldBytes == null) {
            return 0;
        }
        list.addGone(id);
        return Integer.BYTES;
    }
}
