package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.image.ImageImporter;
import dev.terrace.formats.internal.image.StoredImage;
import dev.terrace.formats.internal.source.FileFinder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the maps of one command share, so that each image and tileset is converted once. Use it from one thread. */
public final class ImportBatch {
    private final Map<ImageImporter.Key, StoredImage> images = new HashMap<>();
    private final Set<String> storedTilesets = new HashSet<>();

    private final FileFinder files = new FileFinder();
    private final @Nullable Path gameFolder;

    /** {@code gameFolder} is null if the command imports a single map. */
    public ImportBatch(@Nullable Path gameFolder) {
        this.gameFolder = gameFolder;
    }

    @Nullable
    Path gameFolder() {
        return gameFolder;
    }

    FileFinder files() {
        return files;
    }

    Map<ImageImporter.Key, StoredImage> images() {
        return images;
    }

    /** Returns true the first time that it is given a tileset's name. */
    boolean isNewTileset(String name) {
        return storedTilesets.add(name);
    }
}
