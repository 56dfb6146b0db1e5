package dev.terrace.cluster.internal.postgres;

import dev.terrace.server.internal.cluster.MovedState;
import dev.terrace.store.internal.MapAddress;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.sql.Database;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What maps have left for their next servers. */
public record MovingMaps(Database database) {
    public @Nullable MovedState find(MapAddress map) {
        return database.queryOne(
                "SELECT state FROM moving_maps JOIN maps ON id = stored_map WHERE map = ? AND name = ?",
                row -> MovedState.decode(row.getString(1), database.name() + ": moving map " + map.name()),
                map.name(),
                map.storedName());
    }

    List<MapAddress> instances() {
        return database.query(
                "SELECT map, name FROM moving_maps JOIN maps ON id = stored_map WHERE map != name",
                row -> new MapAddress(row.getString(1), row.getString(2)));
    }

    /** What was not saved ends with a whole cluster, as it does with a single server. */
    void forgetStoredMaps() {
        database.execute("DELETE FROM moving_maps USING maps WHERE id = stored_map AND map = name");
    }

    /** Runs a swap of these stored maps, and gives their successors what they and their instances have left. */
    void keepThrough(List<String> names, Runnable swap) {
        String[] swapped = names.toArray(String[]::new);
        List<Write.MovingMap> left = database.query(
                "SELECT map, name, state FROM moving_maps JOIN maps ON id = stored_map WHERE name = ANY (?)",
                row -> new Write.MovingMap(new MapAddress(row.getString(1), row.getString(2)), row.getString(3)),
                (Object) swapped);
        swap.run();
        left.forEach(this::apply);
    }

    void apply(Write.MovingMap write) {
        MapAddress map = write.map();
        database.execute("DELETE FROM moving_maps WHERE map = ?", map.name());
        if (write.state() != null) {
            database.execute(
                    "INSERT INTO moving_maps SELECT ?, id, ? FROM maps WHERE name = ?",
                    map.name(),
                    write.state(),
                    map.storedName());
        }
    }
}
