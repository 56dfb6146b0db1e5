package dev.terrace.store.internal.sql;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PngMetadata;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Makes the maps of format 1, whose images were stored with their metadata, name stripped copies instead. The old
 * images stay, since files cannot be rolled back with the transaction, but a player gets only those that a map names.
 */
final class ImageMigration {
    /** A frame's image in a map's definition. */
    private static final Pattern IMAGE = Pattern.compile("(?<=\"image\":\")[0-9a-f]{32}(?=\")");

    private ImageMigration() {}

    /** Call it before the rows have checksums. */
    static void stripMetadata(Database database, ImageStore images) {
        Map<ContentHash, ContentHash> stripped = new HashMap<>();
        for (long id : database.query("SELECT id FROM maps WHERE definition IS NOT NULL", row -> row.getLong(1))) {
            String definition = database.query("SELECT definition FROM maps WHERE id = ?", row -> row.getString(1), id)
                    .get(0);
            String migrated = IMAGE.matcher(definition)
                    .replaceAll(image -> stripped.computeIfAbsent(
                                    ContentHash.parse(image.group()), hash -> strip(hash, images))
                            .toString());
            database.execute("UPDATE maps SET definition = ? WHERE id = ?", migrated, id);
        }
    }

    private static ContentHash strip(ContentHash hash, ImageStore images) {
        byte[] png;
        try {
            png = images.get(hash);
        } catch (TerraceException missingOrDamaged) {
            // No player can get it either, and a check of the world reports it.
            return hash;
        }
        byte[] stripped = PngMetadata.strip(png);
        return Arrays.equals(png, stripped) ? hash : images.put(stripped);
    }
}
