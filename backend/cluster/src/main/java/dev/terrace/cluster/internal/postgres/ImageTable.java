package dev.terrace.cluster.internal.postgres;

import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.ImageStore;
import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import java.util.List;

/** Images as rows, so that every node has them. */
record ImageTable(Database database) implements ImageStore {
    @Override
    public ContentHash put(byte[] png) {
        ContentHash hash = ImageStore.hashOf(png);
        database.execute(
                "INSERT INTO images VALUES (?, ?) ON CONFLICT (hash) DO UPDATE SET png = excluded.png",
                hash.toBytes(),
                png);
        return hash;
    }

    @Override
    public byte[] get(ContentHash hash) {
        String place = database.name() + ": image " + hash;
        List<byte[]> found = database.query(
                "SELECT png FROM images WHERE hash = ?", row -> row.getBytes(1), new Object[] {hash.toBytes()});
        if (found.isEmpty()) {
            throw new TerraceException(place + " is missing");
        }
        return ImageStore.checked(found.get(0), hash, place);
    }

    @Override
    public List<ContentHash> hashes() {
        return database.query("SELECT hash FROM images", row -> ContentHash.fromBytes(row.getBytes(1)));
    }

    @Override
    public void remove(ContentHash hash) {
        database.execute("DELETE FROM images WHERE hash = ?", new Object[] {hash.toBytes()});
    }
}
