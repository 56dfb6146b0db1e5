package dev.terrace.store.internal.media;

import java.util.Map;

/** Where the files of a world's art and sound are kept. Their names are such as {@code art/slime.png}. */
public interface MediaSource {
    /** For each file, a text that changes when the file does. Throws a {@link TerraceException} if it cannot tell. */
    Map<String, String> versions();

    /** Throws a {@link TerraceException} that names the file if it cannot be read. */
    byte[] read(String file);
}
