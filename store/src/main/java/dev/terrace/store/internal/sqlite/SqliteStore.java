package dev.terrace.store.internal.sqlite;

import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.PackedChunk;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.ChunkPos;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A world in one SQLite database. Reading has a connection of its own, so it never waits for a commit. */
public final class SqliteStore implements WorldStore {
    public static final String DATABASE = "world.db";

    /** What an opener means to do. */
    public enum Access {
        READ,
        WRITE
    }

    static final String MAP_ID = "(SELECT id FROM maps WHERE name = ?)";

    /** Shared, as a new one takes longer to study the records than a world takes to open. */
    private static final Json JSON = new Json();

    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final AssetFolder assets;
    private final Database reader;
    private final @Nullable Database writer;

    private SqliteStore(Path folder, Access access) {
        assets = AssetFolder.of(folder);
        try {
            if (access == Access.WRITE) {
                closers.push(WriterLock.forWorld(folder)::close);
            }
            reader = connect(folder);
            Schema.check(reader);
            writer = access == Access.READ ? null : connect(folder);
        } catch (RuntimeException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    public static WorldStore open(Path folder, Access access) {
        return new SqliteStore(folder, access);
    }

    private Database connect(Path folder) {
        Database database = new Database(folder.resolve(DATABASE), false);
        closers.push(database::close);
        return database;
    }

    @Override
    public List<String> mapNames() {
        return reader.query("SELECT name FROM maps WHERE name IS NOT NULL ORDER BY rank", row -> row.getString(1));
    }

    @Override
    public MapSource map(String name) {
        String definition =
                reader.queryOne("SELECT definition FROM maps WHERE name = ?", row -> row.getString(1), name);
        if (definition == null) {
            throw new TerraceException(reader.file().getParent() + ": it has no map named " + name + "; its maps are "
                    + String.join(", ", mapNames()));
        }
        return new StoredMap(
                this, reader, JSON, JSON.read(definition, MapDefinition.class, reader.file() + ": map " + name));
    }

    @Override
    public @Nullable PackedChunk chunk(String map, ChunkPos pos) {
        return reader.queryOne(
                "SELECT hash, body FROM chunks WHERE map = " + MAP_ID + " AND z = ? AND y = ? AND x = ?",
                SqliteStore::packed,
                map,
                pos.z(),
                pos.y(),
                pos.x());
    }

    @Override
    public @Nullable PackedChunk memory(String player, String map, ChunkPos pos) {
        return reader.queryOne(
                "SELECT hash, body FROM memories WHERE map = " + MAP_ID
                        + " AND player = ? AND z = ? AND y = ? AND x = ?",
                SqliteStore::packed,
                map,
                player,
                pos.z(),
                pos.y(),
                pos.x());
    }

    static PackedChunk packed(ResultSet row) throws SQLException {
        return new PackedChunk(ContentHash.fromBytes(row.getBytes(1)), row.getBytes(2));
    }

    @Override
    public @Nullable SavedPlayer player(String name) {
        return reader.queryOne(
                "SELECT player FROM players WHERE name = ?",
                row -> JSON.read(row.getString(1), SavedPlayer.class, reader.file() + ": player " + name),
                name);
    }

    @Override
    public byte[] asset(ContentHash hash) {
        return assets.get(hash);
    }

    @Override
    public Accounts accounts() {
        return new SqliteAccounts(reader);
    }

    @Override
    public ContentHash putAsset(byte[] png) {
        Database unused = writable();
        return assets.put(png);
    }

    @Override
    public List<ChunkPos> emptyChunks(String map) {
        return reader.query(
                "SELECT x, y, z FROM chunks WHERE map = " + MAP_ID + " AND hash = ?",
                row -> new ChunkPos(row.getInt(1), row.getInt(2), row.getInt(3)),
                map,
                PackedChunk.EMPTY.hash().toBytes());
    }

    @Override
    public long clockTicks() {
        return reader.queryLong("SELECT ticks FROM clock");
    }

    @Override
    public List<UUID> recentEdits() {
        return reader.query("SELECT id FROM edits ORDER BY number", row -> UUID.fromString(row.getString(1)));
    }

    @Override
    public void commit(long clockTicks, Collection<Write> writes) {
        new Commit(writable(), JSON).run(clockTicks, writes);
    }

    @Override
    public @Nullable String stagedMap() {
        return StagedMap.nameIn(reader);
    }

    @Override
    public List<String> verify() {
        return new Verifier(this, reader).faults();
    }

    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    private Database writable() {
        if (writer == null) {
            throw new IllegalStateException("the world was opened only to be read");
        }
        return writer;
    }
}
