package dev.terrace.store.internal.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * One of a world's tables. Rows are written and read through this class, because each has a checksum in its last
 * column. The rows that it selects have the columns of {@code key} first, and then those of {@code values}.
 */
public final class Table {
    /** The one column that the checksum leaves out, since the hash beside it covers it. */
    private static final String BODY = "body";

    private static final String BAD_CHECKSUM = "it does not match its checksum";

    private static final String OF_A_MAP = "WHERE map IN (SELECT id FROM maps WHERE name IS NOT NULL)";

    static final Table CLOCK = new Table("clock", "the clock", "", "ticks", "");
    public static final Table EDITS = new Table("edits", "the id of an edit", "", "id", "ORDER BY number");
    static final Table MAPS = new Table("maps", "map number", "id", "name rank definition", "WHERE name IS NOT NULL");
    static final Table CHUNKS = new Table("chunks", "chunk", "map x y z", "hash body", OF_A_MAP);
    static final Table OBJECTS = new Table("objects", "object", "map id", "object", OF_A_MAP);
    static final Table NPCS = new Table("npcs", "NPC", "map id", "npc", OF_A_MAP);
    static final Table MEMORIES = new Table("memories", "memory", "map player x y z", "hash body mask", OF_A_MAP);
    public static final Table PLAYERS = new Table("players", "player", "name", "player", "");
    static final Table ACCOUNTS = new Table("accounts", "account", "key", "name password_hash role", "");
    static final Table BANS = new Table("bans", "the ban of", "subject", "reason", "");
    static final Table NAMES = new Table("names", "the claim on the name", "name", "key skeleton holder secret", "");

    static final Table ORIGINS = new Table("origins", "the origin", "map", "origin", OF_A_MAP);
    static final Table AUTHORED = new Table("authored", "authored object", "map id", "object", OF_A_MAP);
    static final Table TILESET_VERSIONS = new Table("tileset_versions", "a version of a tileset", "hash", "body", "");
    static final Table TILESETS = new Table("tilesets", "tileset", "name", "source hash", "");
    static final Table PRESETS = new Table("presets", "the preset", "kind name", "preset", "");
    static final Table SNAPSHOTS =
            new Table("snapshots", "snapshot", "id", "map_name time_ms reason kind hash key map_rank", "");
    static final Table SNAPSHOT_CHUNKS = new Table("snapshot_chunks", "chunk", "snapshot player x y z", "hash", "");
    static final Table SNAPSHOT_BODIES = new Table("snapshot_bodies", "a body in the snapshots", "hash", "body", "");
    static final Table DELETED_SNAPSHOTS = new Table("deleted_snapshots", "the id of a deleted snapshot", "", "id", "");
    static final Table MAP_ENTRIES = new Table("map_entries", "the entry", "map kind name", "due_tick value", OF_A_MAP);
    static final Table QUEUED_REQUESTS = new Table(
            "queued_requests", "queued request", "id", "map_name stored_name request", "WHERE map_name = stored_name");
    static final Table TABLE_ROWS = new Table("table_rows", "the table row", "table_name key", "value score", "");
    static final Table LAST_BATCH = new Table("last_batch", "the mark of the tables' last batch", "id", "batch", "");
    static final Table DELIVERIES = new Table("deliveries", "delivery", "id", "name_key addressee value set_aside", "");

    /** The tables that are checked and moved with a world. One that refers to another comes after it. */
    public static final List<Table> ALL = List.of(
            CLOCK,
            EDITS,
            MAPS,
            CHUNKS,
            OBJECTS,
            NPCS,
            MEMORIES,
            PLAYERS,
            ORIGINS,
            AUTHORED,
            TILESET_VERSIONS,
            TILESETS,
            PRESETS,
            SNAPSHOTS,
            SNAPSHOT_CHUNKS,
            SNAPSHOT_BODIES,
            DELETED_SNAPSHOTS,
            MAP_ENTRIES,
            QUEUED_REQUESTS,
            TABLE_ROWS,
            LAST_BATCH,
            DELIVERIES,
            ACCOUNTS,
            BANS,
            NAMES);

    private final String name;
    private final String noun;
    private final List<String> key;
    private final List<String> values;
    private final List<String> columns;
    private final String worldRows;

    /** It is made once, as every moving player is written with it twice a second. */
    private final String upsert;

    /**
     * Describes a table whose columns are given as words with spaces between them.
     *
     * @param noun what messages call one row
     */
    private Table(String name, String noun, String key, String values, String worldRows) {
        this.name = name;
        this.noun = noun;
        this.key = key.isEmpty() ? List.of() : List.of(key.split(" "));
        this.values = List.of(values.split(" "));
        this.worldRows = worldRows;
        columns = Stream.of(this.key, this.values).flatMap(List::stream).toList();
        upsert = upsert();
    }

    public String name() {
        return name;
    }

    /** Deletes what a map has in the tables that hold maps' content, apart from those that are {@code spared}. */
    static void clearMap(Database database, long mapId, Set<Table> spared) {
        ALL.stream()
                .filter(table -> table.worldRows.equals(OF_A_MAP) && !spared.contains(table))
                .forEach(table -> database.execute("DELETE FROM " + table.name + " WHERE map = ?", mapId));
    }

    /** The clause that selects the rows that belong to the world, and leaves out those of a staged import. */
    String worldRows() {
        return worldRows;
    }

    /** Adds a row, in place of any with its key. {@code row} has the key's columns, and then the values'. */
    public void put(Database database, @Nullable Object... row) {
        @Nullable Object[] checked = Arrays.copyOf(row, row.length + 1);
        checked[row.length] = checksumOf(row);
        database.execute(upsert, checked);
    }

    /** The row with this key, or null. Throws a {@link TerraceException} if it is damaged. */
    public <T> @Nullable T find(Database database, Database.Row<T> reader, Object... keyValues) {
        List<T> rows = query(database, whereKey(), reader, keyValues);
        return rows.isEmpty() ? null : rows.get(0);
    }

    /** The rows that a clause such as {@code WHERE} selects. Throws a {@link TerraceException} if one is damaged. */
    public <T> List<T> query(Database database, String clause, Database.Row<T> reader, Object... arguments) {
        return database.query(
                select(clause),
                row -> {
                    if (!isIntact(row)) {
                        throw new TerraceException(damageOf(database, row, BAD_CHECKSUM));
                    }
                    return reader.read(row);
                },
                arguments);
    }

    /** The same, but leaves damaged rows out, for work that must go on without them. */
    public <T> List<T> queryIntact(Database database, String clause, Database.Row<T> reader, Object... arguments) {
        List<T> rows = new ArrayList<>();
        scanIntact(database, clause, row -> rows.add(reader.read(row)), arguments);
        return rows;
    }

    /** The same for rows that need not fit in memory. */
    void scanIntact(Database database, String clause, Database.Visitor visitor, Object... arguments) {
        scan(database, clause, visitor, damaged -> {}, arguments);
    }

    /** Gives each row that a clause selects to one of two visitors. */
    void scan(
            Database database, String clause, Database.Visitor intact, Database.Visitor damaged, Object... arguments) {
        database.scan(select(clause), row -> (isIntact(row) ? intact : damaged).visit(row), arguments);
    }

    /** The checksum of a row, for a statement that {@link #put} cannot make. */
    public long checksumOf(@Nullable Object... row) {
        CRC32C checksum = new CRC32C();

        for (int i = 0; i < columns.size(); i++) {
            if (!columns.get(i).equals(BODY)) {
                Object value = row[i];
                byte[] bytes = value instanceof byte[] raw
                        ? raw
                        : String.valueOf(value).getBytes(UTF_8);
                // The length keeps a byte from passing unnoticed from one column into the next.
                checksum.update(ByteBuffer.allocate(Integer.BYTES)
                        .putInt(value == null ? -1 : bytes.length)
                        .flip());
                checksum.update(bytes);
            }
        }
        return checksum.getValue();
    }

    /** Describes each damaged row among those that a clause selects. */
    void verify(Database database, Consumer<String> faults, String clause, Object... arguments) {
        database.scan(
                select(clause),
                row -> {
                    if (!isIntact(row)) {
                        faults.accept(damageOf(database, row, BAD_CHECKSUM));
                    }
                },
                arguments);
    }

    /** Copies the world's rows as they are, so that a damaged one is still known as such. */
    void copy(Database from, Database to) {
        String insert = insert();
        from.scan(select(worldRows), row -> to.execute(insert, valuesOf(row)));
    }

    /** Gives each row the checksum of what it holds, for a migration. */
    void computeChecksums(Database database) {
        List<String> identity = key.isEmpty() ? values : key;
        String update = "UPDATE " + name + " SET checksum = ? " + where(identity);
        database.scan(select(""), row -> {
            @Nullable Object[] held = valuesOf(row);
            @Nullable Object[] arguments = new Object[1 + identity.size()];
            arguments[0] = checksumOf(held);
            System.arraycopy(held, 0, arguments, 1, identity.size());
            database.execute(update, arguments);
        });
    }

    private String select(String clause) {
        return "SELECT " + String.join(", ", columns) + ", checksum FROM " + name + " " + clause;
    }

    private String insert() {
        return "INSERT INTO " + name + " (" + String.join(", ", columns) + ", checksum) VALUES ("
                + "?, ".repeat(key.size() + values.size()) + "?)";
    }

    private String upsert() {
        return key.isEmpty()
                ? insert()
                : insert() + " ON CONFLICT (" + String.join(", ", key) + ") DO UPDATE SET checksum = excluded.checksum"
                        + values.stream()
                                .map(column -> ", " + column + " = excluded." + column)
                                .collect(Collectors.joining());
    }

    private String whereKey() {
        return key.isEmpty() ? "" : where(key);
    }

    private static String where(List<String> columns) {
        return "WHERE " + String.join(" = ? AND ", columns) + " = ?";
    }

    private boolean isIntact(ResultSet row) throws SQLException {
        @Nullable Object[] held = valuesOf(row);
        return held[held.length - 1] instanceof Number checksum && checksum.longValue() == checksumOf(held);
    }

    private @Nullable Object[] valuesOf(ResultSet row) throws SQLException {
        @Nullable Object[] held = new Object[key.size() + values.size() + 1];
        for (int i = 0; i < held.length; i++) {
            held[i] = row.getObject(i + 1);
        }
        return held;
    }

    /** A message that names the current row by its key. */
    String damageOf(Database database, ResultSet row, String cause) throws SQLException {
        StringBuilder place = new StringBuilder(noun);
        String owner = "";
        for (String column : key) {
            switch (column) {
                case "map" ->
                    owner = " of map "
                            + database.queryOne(
                                    "SELECT name FROM maps WHERE id = ?", map -> map.getString(1), row.getLong(column));
                case "snapshot" -> owner = " of snapshot " + row.getLong(column);
                case "hash" -> {}
                default -> place.append((" " + row.getString(column)).stripTrailing());
            }
        }
        return database.name() + ": " + PlainText.of(place + owner) + " is damaged: " + cause;
    }
}
