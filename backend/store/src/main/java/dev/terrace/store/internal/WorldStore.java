package dev.terrace.store.internal;

import dev.terrace.store.internal.media.MediaLoader;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapPart;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Tileset;
import dev.terrace.world.space.ChunkPos;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A world at rest. Any thread may call it, and every call may wait for a disk. A failure is a
 * {@link TerraceException}.
 */
public interface WorldStore extends AutoCloseable {
    /** How many ids of committed edits are kept, so that a retry can be recognised. */
    int REMEMBERED_EDITS = 65_536;

    /** In the order in which they were first added. */
    List<String> mapNames();

    /** Throws, with the names that exist, if there is no such map. */
    MapSource map(String name);

    /** The stored form of a chunk, unchecked, or null if none is stored. */
    @Nullable
    PackedChunk chunk(String map, ChunkPos pos);

    /** The stored forms of all chunks of a map, unchecked, as of one commit. */
    Map<ChunkPos, PackedChunk> chunks(String map);

    /** What a player last saw of a chunk, unchecked, or null if nothing. */
    @Nullable
    PackedMemory memory(String player, String map, ChunkPos pos);

    @Nullable
    ActorState player(String name);

    /** A map's data and timers, and the originals of the objects that play has changed. */
    List<MapEntry> mapEntries(String map);

    /** The ids of those of a map's objects that games made, and no builder or import. */
    Set<Integer> madeByGames(String map, List<MapObject> objects);

    /** What other servers have queued for a map, oldest first. */
    List<QueuedRequest> queuedRequests(String map);

    /** The maps that have queued requests, or a timer that is due by this tick. */
    List<MapAddress> mapsWithWork(long tick);

    /** Up to {@code limit} of the deliveries that wait for these players, by player and oldest first. */
    Map<String, List<Delivery>> deliveries(List<String> players, int limit);

    /**
     * The value of a row of a game's table, or null if there is none. No commit of this store may run meanwhile.
     *
     * @param pending batches that count as applied, oldest first, whether or not a commit has stored them
     */
    @Nullable
    Property row(String table, String key, List<Write.Rows> pending);

    /** The keys and values of the rows with the highest numbers, read in the same way as {@link #row}. */
    List<Map.Entry<String, Property>> topRows(String table, int count, List<Write.Rows> pending);

    /** The NPCs that are saved with a map. */
    List<SavedNpc> npcs(String map);

    /** A PNG image, checked against its hash. */
    byte[] asset(ContentHash hash);

    /** The world's art and sound. This call itself does not wait. */
    MediaLoader media();

    /** They can be changed even if the world was opened only to be read. */
    Accounts accounts();

    /** Stores a PNG image, durably and apart from any commit. */
    ContentHash putAsset(byte[] png);

    /** The addresses of a map's chunks that are stored and hold no tile. */
    List<ChunkPos> emptyChunks(String map);

    /** The world's clock at the last commit. */
    long clockTicks();

    /** The ids of the latest committed edits, oldest first. */
    List<UUID> recentEdits();

    /** Makes all the writes and the clock durable together, or none of them. */
    void commit(long clockTicks, Collection<Write> writes);

    /** The names of the maps that an import waits to add, replace or remove by a {@link Write.Swap}. */
    List<String> stagedMaps();

    /** A high estimate of the heap that a server needs to take the {@link #stagedMaps} while all its maps run. */
    long heapBytesToSwap();

    /** The world's tilesets, by name, without any that is damaged. */
    List<Tileset> tilesets();

    /** The builders' templates and choices, without any that is damaged. */
    List<Preset> presets();

    /** A map with its objects as they were authored, however play has moved, changed or removed them. */
    MapSource authoredMap(String name);

    /** The kept copies of maps, newest first. */
    List<MapSnapshot> snapshots();

    /** Reads the snapshot with this key, with the chunks of one level or for null of all. Throws if it is missing or damaged. */
    SnapshotContent snapshotContent(UUID key, @Nullable Integer z);

    /**
     * Whether builders would find a map, or a part of it, as it is in a snapshot. A game's data and objects do not count.
     *
     * @param part null for the whole map
     * @param key the snapshot's, or null to ask whether the part holds no tile and no object
     * @param unstored what a chunk holds where none is stored
     */
    boolean isUnchanged(String map, @Nullable MapPart part, @Nullable UUID key, Function<ChunkPos, Chunk> unstored);

    /** Reads everything, and describes each fault with its place. */
    List<String> verify();

    @Override
    void close();
}
