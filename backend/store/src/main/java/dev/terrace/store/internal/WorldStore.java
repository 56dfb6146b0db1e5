package dev.terrace.store.internal;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.space.ChunkPos;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
    PackedChunk memory(String player, String map, ChunkPos pos);

    @Nullable
    ActorState player(String name);

    /** A PNG image, checked against its hash. */
    byte[] asset(ContentHash hash);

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

    /** The name of a map that an import has staged whole, for {@link Write.Swap} to swap in, or null. */
    @Nullable
    String stagedMap();

    /** The kept copies of maps, newest first. */
    List<MapSnapshot> snapshots();

    /** Reads everything, and describes each fault with its place. */
    List<String> verify();

    @Override
    void close();
}
