package dev.terrace.store.internal.sql;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import java.util.List;

/** Where a world keeps its PNG images, each under its hash. */
public interface ImageStore {
    /** Stores it even if it is there, which mends a damaged one. */
    ContentHash put(byte[] png);

    /** Throws a {@link TerraceException} if it is missing or damaged. */
    byte[] get(ContentHash hash);

    List<ContentHash> hashes();

    void remove(ContentHash hash);

    /** The hash of an image that is about to be stored. Throws a {@link TerraceException} if it is too large. */
    static ContentHash hashOf(byte[] png) {
        WorldLimits.checkRange("an image's size in bytes", png.length, 1, WorldLimits.MAX_ASSET_BYTES);
        return ContentHash.of(png);
    }

    static byte[] checked(byte[] png, ContentHash hash, Object place) {
        if (!ContentHash.of(png).equals(hash)) {
            throw new TerraceException(place + ": its content does not match its name; import its map again");
        }
        return png;
    }
}
