package dev.terrace.formats.internal.job;

import dev.terrace.formats.internal.image.ImageImporter;
import dev.terrace.formats.internal.image.StoredImage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What the maps of one command share, so that each image and tileset is converted once. Use it from one thread. */
public final class ImportBatch {
    private final Map<ImageImporter.Key, StoredImage> images = new HashMap<>();
    private final Set<String> storedTilesets = new HashSet<>();

    Map<ImageImporter.Key, StoredImage> images() {
        return images;
    }

    /** Returns true the first time that it is given a tileset's name. */
    boolean isNewTileset(String name) {
        return storedTilesets.add(name);
    }
}
