package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;

/**
 * Ties a folder to the database that has its data. With another folder, a world would run by the wrong settings and
 * scripts.
 */
final class WorldId {
    private WorldId() {}

    static void give(WorldFolder folder, Database database) {
        database.execute("UPDATE format SET world = ?", fileIn(folder).writeNew());
    }

    static void check(WorldFolder folder, Database database) {
        String id = database.queryOne("SELECT world FROM format", row -> row.getString(1));
        if (id == null || !id.equals(fileIn(folder).read())) {
            throw new TerraceException(folder.path() + ": it is not the folder of the world in " + database.name()
                    + ", whose " + WorldFolder.CLUSTER_ID + " holds " + id);
        }
    }

    private static IdFile fileIn(WorldFolder folder) {
        return new IdFile(folder.path().resolve(WorldFolder.CLUSTER_ID));
    }
}
