package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.Delivery;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.MapEntry;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.PackedMemory;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.RowChange;
import dev.terrace.store.internal.SavedNpc;
import dev.terrace.store.internal.SnapshotContent;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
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
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What reading a world is like in any SQL database. */
public abstract class SqlStore implements WorldStore {
    static final String MAP_ID = "(SELECT id FROM maps WHERE name = ?)";

    /** Shared, so that each class of record is looked at once. */
    public static final Json JSON = new Json();

    private final String place;
    private final Database reader;
    private final ImageStore images;
    private final TilesetRows tilesets;
    private final boolean writable;

    /** {@code place} is what messages call the world. */
    protected SqlStore(String place, Database reader, ImageStore images, TilesetCache tilesetCache, boolean writable) {
        this.tilesets = new TilesetRows(reader, tilesetCache);
        this.place = place;
        this.reader = reader;
        this.images = images;
        this.writable = writable;
    }

    protected final void checkWritable() {
        if (!writable) {
            throw new IllegalStateException("the world was opened only to be read");
        }
    }

    @Override
    public List<String> mapNames() {
        return reader.query("SELECT name FROM maps WHERE name IS NOT NULL ORDER BY rank", row -> row.getString(1));
    }

    @Override
    public MapSource map(String name) {
        List<String> found = Table.MAPS.query(reader, "WHERE name = ?", row -> row.getString(4), name);
        if (found.isEmpty()) {
            throw new TerraceException(
                    place + ": it has no map named " + name + "; its maps are " + String.join(", ", mapNames()));
        }
        return new StoredMap(
                this, reader, new MapDefinitions(tilesets).read(found.get(0), reader.name() + ": map " + name));
    }

    @Override
    public @Nullable PackedChunk chunk(String map, ChunkPos pos) {
        return reader.queryOne(
                "SELECT hash, body FROM chunks WHERE map = " + MAP_ID + " AND z = ? AND y = ? AND x = ?",
                SqlStore::packed,
                map,
                pos.z(),
                pos.y(),
                pos.x());
    }

    @Override
    public Map<ChunkPos, PackedChunk> chunks(String map) {
        return reader
                .query(
                        "SELECT hash, body, x, y, z FROM chunks WHERE map = " + MAP_ID,
                        row -> Map.entry(new ChunkPos(row.getInt(3), row.getInt(4), row.getInt(5)), packed(row)),
                        map)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public @Nullable PackedMemory memory(String player, String map, ChunkPos pos) {
        return MemoryRows.find(reader, player, map, pos);
    }

    static PackedChunk packed(ResultSet row) throws SQLException {
        return new PackedChunk(ContentHash.fromBytes(row.getBytes(1)), row.getBytes(2));
    }

    @Override
    public @Nullable ActorState player(String name) {
        return Table.PLAYERS.find(
                reader, row -> JSON.read(row.getString(2), ActorState.class, reader.name() + ": player " + name), name);
    }

    @Override
    public List<MapEntry> mapEntries(String map) {
        return new MapEntries(reader).of(map);
    }

    @Override
    public Set<Integer> madeByGames(String map, List<MapObject> objects) {
        return AuthoredObject.madeByGames(reader, map, objects);
    }

    @Override
    public List<QueuedRequest> queuedRequests(String map) {
        return new RequestRows(reader).of(map);
    }

    @Override
    public List<MapAddress> mapsWithWork(long tick) {
        return Stream.concat(
                        new MapEntries(reader).mapsWithDueTimers(tick).stream().map(MapAddress::ofStored),
                        new RequestRows(reader).addressees().stream())
                .distinct()
                .toList();
    }

    @Override
    public Map<String, List<Delivery>> deliveries(List<String> players, int limit) {
        return new Deliveries(reader).waitingFor(players, limit);
    }

    @Override
    public @Nullable Property row(String table, String key, List<Write.Rows> pending) {
        return new TableRows(reader).get(table, key, unapplied(table, pending).get(key));
    }

    @Override
    public List<Map.Entry<String, Property>> topRows(String table, int count, List<Write.Rows> pending) {
        return new TableRows(reader).top(table, count, unapplied(table, pending));
    }

    /** The id of the last {@link Write.Rows} that this store's commits have stored, or null. */
    protected abstract @Nullable UUID lastBatch();

    private Map<String, RowChange> unapplied(String table, List<Write.Rows> pending) {
        return pending.isEmpty()
                ? Map.of()
                : TableRows.changesAfter(lastBatch(), pending).getOrDefault(table, Map.of());
    }

    @Override
    public List<SavedNpc> npcs(String map) {
        return new NpcRows(reader).of(map);
    }

    @Override
    public byte[] asset(ContentHash hash) {
        return images.get(hash);
    }

    @Override
    public Accounts accounts() {
        return new SqlAccounts(reader, reader);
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
    public ContentHash putAsset(byte[] png) {
        checkWritable();
        return images.put(png);
    }

    @Override
    public List<String> stagedMaps() {
        return MapSwap.waitingNames(reader);
    }

    @Override
    public long heapBytesToSwap() {
        return MapSwap.heapBytesOfWaiting(reader);
    }

    @Override
    public List<Tileset> tilesets() {
        return tilesets.all();
    }

    @Override
    public List<Preset> presets() {
        return new PresetRows(reader).all();
    }

    @Override
    public MapSource authoredMap(String name) {
        return new AuthoredMap(map(name), reader);
    }

    @Override
    public List<MapSnapshot> snapshots() {
        return new Snapshots(reader).all();
    }

    @Override
    public SnapshotContent snapshotContent(UUID key, @Nullable Integer z) {
        return new Snapshots(reader).load(key, z);
    }

    @Override
    public boolean isUnchanged(
            String map, @Nullable MapPart part, @Nullable UUID key, Function<ChunkPos, Chunk> unstored) {
        return new SnapshotComparison(reader, part, unstored).isUnchanged(map, key);
    }

    @Override
    public List<String> verify() {
        return new Verifier(this, reader).faults();
    }
}
