package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.delivery.NearestFirst;
import dev.terrace.server.internal.storage.ServerCounters;
import dev.terrace.world.internal.CellMask;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.ChunkPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Keeps one client's copies of the chunks in its scope equal to what its player may know, nearest first. */
final class ChunkFeed {
    /** How many chunks are read from disk ahead of being offered, and so the most that are new in a tick. */
    private static final int READ_AHEAD_CHUNKS = 128;

    /** In the order of sending, a level counts as this far away. */
    private static final int LEVEL_DISTANCE_CELLS = 16;

    private final BulkChannel channel;
    private final DefinitionFeed definitions;
    private final HeldChunks held;
    private final LongFunction<@Nullable ChunkView> knowledge;
    private final LongConsumer whenShownCellsChange;
    private final LongConsumer whenSent;

    /** The cells that showed of each chunk when it was last considered. One of which none ever did is not held. */
    private final Long2ObjectOpenHashMap<CellMask> shown = new Long2ObjectOpenHashMap<>();

    private final LongSet readAhead = new LongOpenHashSet();

    /** Chunks that were shown from another level. What shows of them now depends on chunks that must be read first. */
    private final LongSet shownFromElsewhere = new LongOpenHashSet();

    private final NearestFirst queue = new NearestFirst(this::distanceSquared);
    private ChunkScope scope = ChunkScope.NOTHING;
    private int focusX;
    private int focusY;
    private int focusZ;

    /** {@code knowledge} gives what the player may know of a chunk, or null while that is being loaded. */
    ChunkFeed(
            BulkChannel channel,
            DefinitionFeed definitions,
            LongFunction<@Nullable ChunkView> knowledge,
            LongConsumer whenShownCellsChange,
            LongConsumer whenSent,
            ServerCounters counters) {
        this.whenShownCellsChange = whenShownCellsChange;
        this.whenSent = whenSent;
        held = new HeldChunks(channel, definitions, counters);
        this.channel = channel;
        this.definitions = definitions;
        this.knowledge = knowledge;
    }

    void focusOn(int x, int y, int z) {
        if (z != focusZ) {
            shown.keySet().longStream().filter(key -> ChunkPos.zOf(key) < z).forEach(shownFromElsewhere::add);
        }
        if (x != focusX || y != focusY || z != focusZ) {
            focusX = x;
            focusY = y;
            focusZ = z;
            queue.playerMoved();
        }
    }

    /** Drops what is queued outside the new scope. With {@code recheck}, all that is held may have changed. */
    void rescope(ChunkScope next, MapDefinition map, boolean recheck) {
        scope = next;
        queue.removeIf(key -> {
            boolean outside = !isInScope(key);
            if (outside) {
                forget(key);
            }
            return outside;
        });
        shown.keySet().removeIf((LongPredicate) key -> recheck ? !isInScope(key) : !next.nearlyContains(key));
        held.retainAll(shown.keySet());
        shownFromElsewhere.retainAll(shown.keySet());
        next.forEachChunk(map, next.radiusChunks(), key -> {
            if (recheck || !shown.containsKey(key)) {
                queue.add(key);
            }
        });
    }

    /** What the player may know of this chunk has changed. */
    void changed(long key) {
        if (isInScope(key)) {
            queue.add(key);
        } else {
            forget(key);
        }
    }

    void want(long key) {
        if (held.contains(key)) {
            held.want(key);
            changed(key);
        }
    }

    void release(long key) {
        if (held.contains(key)) {
            forget(key);
            changed(key);
        }
    }

    /** Whether a cell is in a chunk that has been considered, and no floor hid it from the player then. */
    boolean shows(int x, int y, int z) {
        return shown.getOrDefault(ChunkPos.keyContaining(x, y, z), CellMask.NONE)
                .contains(ChunkPos.cellIndex(x, y));
    }

    boolean isIdle() {
        return queue.isEmpty();
    }

    /** Sends chunks while there is room and their middles lie within this distance. */
    void send(long withinCells) {
        while (!queue.isEmpty() && channel.hasRoom() && distanceSquared(queue.peek(0)) <= withinCells * withinCells) {
            long key = queue.peek(0);
            CellMask shownBefore = shown.get(key);
            boolean isUpdate =
                    shownBefore != null && (shownFromElsewhere.isEmpty() || !shownFromElsewhere.contains(key));
            ChunkView view = isUpdate || readAhead.contains(key) ? knowledge.apply(key) : null;
            if (view == null) {
                return;
            }
            queue.removeNearest();
            if (!isUpdate) {
                shownFromElsewhere.remove(key);
            }
            if (!view.shown().equals(shownBefore)) {
                shown.put(key, view.shown());
                whenShownCellsChange.accept(key);
            }
            // Even an empty offer would bring the level's definition with it.
            if (!view.shown().isEmpty() || held.contains(key)) {
                held.send(key, view);
                whenSent.accept(key);
            }
        }
    }

    /**
     * Asks for the chunks that are next, at the end of a tick. Only these are offered in the next, even if others are in
     * memory too: that one came sooner would tell the client that someone else is near it.
     */
    void readAhead() {
        readAhead.clear();
        for (int rank = 0; rank < Math.min(queue.size(), READ_AHEAD_CHUNKS); rank++) {
            readAhead.add(queue.peek(rank));
            ChunkView unused = knowledge.apply(queue.peek(rank));
        }
    }

    private boolean isInScope(long key) {
        return scope.contains(key) && definitions.hasLevel(ChunkPos.zOf(key));
    }

    private void forget(long key) {
        held.remove(key);
        shown.remove(key);
    }

    private long distanceSquared(long key) {
        int half = ChunkPos.SIDE_CELLS / 2;
        long dx = ((long) ChunkPos.xOf(key) << ChunkPos.SHIFT) + half - focusX;
        long dy = ((long) ChunkPos.yOf(key) << ChunkPos.SHIFT) + half - focusY;
        long dz = (long) (ChunkPos.zOf(key) - focusZ) * LEVEL_DISTANCE_CELLS;
        return dx * dx + dy * dy + dz * dz;
    }
}
