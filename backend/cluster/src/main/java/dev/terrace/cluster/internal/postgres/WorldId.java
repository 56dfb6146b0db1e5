package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Ties a folder to the database that has its data. With another folder, a world would run by the wrong settings and
 * scripts.
 */
final class WorldId {
    private static final int MAX_FILE_BYTES = 1 << 10;

    private WorldId() {}

    static void give(WorldFolder folder, Database database) {
        String id = UUID.randomUUID().toString();
        database.execute("UPDATE format SET world = ?", id);
        try {
            Files.writeString(fileIn(folder), id + "\n");
        } catch (IOException e) {
            throw FileErrors.of(fileIn(folder), e);
        }
    }

    static void check(WorldFolder folder, Database database) {
        String id = database.queryOne("SELECT world FROM format", row -> row.getString(1));
        Path file = fileIn(folder);
        if (!Files.exists(file) || !TextFiles.read(file, MAX_FILE_BYTES).strip().equals(id)) {
            throw new TerraceException(folder.path() + ": it is not the folder of the world in " + database.name()
                    + ", whose " + WorldFolder.CLUSTER_ID + " holds " + id);
        }
    }

    private static Path fileIn(WorldFolder folder) {
        return folder.path().resolve(WorldFolder.CLUSTER_ID);
    }
}
