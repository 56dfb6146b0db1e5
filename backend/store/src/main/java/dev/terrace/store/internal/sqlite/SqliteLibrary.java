package dev.terrace.store.internal.sqlite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** SQLite's native library, which the driver unpacks and checks at each start unless it is shown a copy. */
public final class SqliteLibrary {
    private SqliteLibrary() {}

    /** Writes this platform's library into a folder, for the system property {@code org.sqlite.lib.path} to name. */
    public static void copyInto(Path folder) throws IOException {
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            if (library != null) {
                Files.copy(library, folder.resolve(name));
            }
        }
    }
}
