package dev.terrace.cluster.internal.postgres;

import dev.terrace.server.internal.cluster.InstanceState;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.sql.Database;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The instances that one node has stopped, and that no other has started yet. An import of the template ends one. */
public record MovingInstances(Database database) {
    public @Nullable InstanceState find(MapAddress instance) {
        return database.queryOne(
                "SELECT state FROM moving_instances JOIN maps ON id = stored_map WHERE map = ? AND name = ?",
                row -> InstanceState.decode(row.getString(1), database.name() + ": instance " + instance.name()),
                instance.name(),
                instance.storedName());
    }

    List<MapAddress> all() {
        return database.query(
                "SELECT map, name FROM moving_instances JOIN maps ON id = stored_map",
                row -> new MapAddress(row.getString(1), row.getString(2)));
    }

    void apply(Write.MovingInstance write) {
        MapAddress instance = write.instance();
        database.execute("DELETE FROM moving_instances WHERE map = ?", instance.name());
        if (write.state() != null) {
            database.execute(
                    "INSERT INTO moving_instances SELECT ?, id, ? FROM maps WHERE name = ?",
                    instance.name(),
                    write.state(),
                    instance.storedName());
        }
    }
}
