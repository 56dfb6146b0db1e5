package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.QueuedRequest;
import dev.terrace.store.internal.Write;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** The rows of the requests that are queued for maps. They go by name, as instances have them too. */
public record RequestRows(Database database) {
    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE queued_requests (
                    id TEXT COLLATE BINARY PRIMARY KEY, map_name TEXT NOT NULL, stored_name TEXT NOT NULL,
                    request TEXT NOT NULL, checksum INTEGER NOT NULL) STRICT;
                CREATE INDEX queued_requests_by_map ON queued_requests (map_name, id)""");
    }

    /** Those of all maps, oldest first. */
    public List<QueuedRequest> all() {
        return Table.QUEUED_REQUESTS.queryIntact(database, "ORDER BY id", RequestRows::read);
    }

    void apply(Write.Queued write) {
        QueuedRequest queued = write.queued();
        if (write.taken()) {
            database.execute("DELETE FROM queued_requests WHERE id = ?", queued.id());
        } else {
            Table.QUEUED_REQUESTS.put(
                    database, queued.id(), queued.map().name(), queued.map().storedName(), queued.request());
        }
    }

    List<QueuedRequest> of(String map) {
        return Table.QUEUED_REQUESTS.queryIntact(database, "WHERE map_name = ? ORDER BY id", RequestRows::read, map);
    }

    /** The maps that have requests and can still run. */
    List<MapAddress> addressees() {
        return database.query(
                "SELECT DISTINCT map_name, stored_name FROM queued_requests JOIN maps ON name = stored_name",
                row -> new MapAddress(row.getString(1), row.getString(2)));
    }

    /** Removes the requests for a stored map and for its instances. */
    void clear(String storedName) {
        database.execute("DELETE FROM queued_requests WHERE stored_name = ?", storedName);
    }

    private static QueuedRequest read(ResultSet row) throws SQLException {
        return new QueuedRequest(
                row.getString(1), new MapAddress(row.getString(2), row.getString(3)), row.getString(4));
    }
}
