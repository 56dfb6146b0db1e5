package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.media.MediaFolder;
import dev.terrace.store.internal.media.MediaSource;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.DiskSync;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The art and sound files of a cluster's world. The database holds them, so that every node serves the same. */
public final class PublishedMedia implements MediaSource {
    private final Database database;

    PublishedMedia(Database database) {
        this.database = database;
    }

    @Override
    public Map<String, String> versions() {
        Map<String, String> hashes = new TreeMap<>();
        database.scan("SELECT name, hash FROM media", row -> hashes.put(row.getString(1), row.getString(2)));
        return hashes;
    }

    @Override
    public byte[] read(String file) {
        List<byte[]> found = database.query("SELECT content FROM media WHERE name = ?", row -> row.getBytes(1), file);
        if (found.isEmpty()) {
            throw new TerraceException(file + ": it is no longer published");
        }
        return found.get(0);
    }

    /** Makes a folder's files the published ones, and says in a phrase each what that changed. */
    public List<String> publish(Path world) {
        MediaFolder folder = new MediaFolder(world);
        return database.inTransaction(within -> {
            within.execute("LOCK TABLE media IN EXCLUSIVE MODE");
            Map<String, String> old = new PublishedMedia(within).versions();
            List<String> changes = new ArrayList<>();
            for (String file : folder.versions().keySet()) {
                byte[] content = folder.read(file);
                String hash = ContentHash.of(content).toString();
                String before = old.remove(file);
                if (!hash.equals(before)) {
                    within.execute("DELETE FROM media WHERE name = ?", file);
                    within.execute("INSERT INTO media VALUES (?, ?, ?)", file, hash, content);
                    changes.add(PlainText.of(file) + (before == null ? " is new" : " is changed"));
                }
            }
            for (String file : old.keySet()) {
                within.execute("DELETE FROM media WHERE name = ?", file);
                changes.add(PlainText.of(file) + " is gone");
            }
            return changes;
        });
    }

    /** Writes the published files that a world folder lacks. One that it has is someone's newer work, and stays. */
    void addTo(Path world) {
        for (String name : versions().keySet()) {
            Path file = new MediaFolder(world).pathOf(name);
            try {
                if (!Files.exists(file)) {
                    DiskSync.createFolders(Objects.requireNonNull(file.getParent()));
                    Files.write(file, read(name));
                    DiskSync.file(file);
                }
            } catch (IOException e) {
                throw FileErrors.of(file, e);
            }
        }
    }
}
