package dev.terrace.store.internal.sqlite;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** SQLite's native library, which the driver unpacks and checks at each start unless it is shown a copy. */
public final class SqliteLibrary {
    private static final String PATH_PROPERTY = "org.sqlite.lib.path";
    private static final String NAME_PROPERTY = "org.sqlite.lib.name";

    private SqliteLibrary() {}

    /** Writes this platform's library into a folder, for {@link #useCopyIn}. */
    public static void copyInto(Path folder) throws IOException {
        try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName())) {
            if (library != null) {
                Files.copy(library, folder.resolve(nameOfCopy()));
            }
        }
    }

    /** Shows the driver the copy in a folder, if that has one for this platform and the user has named no other library. */
    public static void useCopyIn(Path folder) {
        if (System.getProperty(PATH_PROPERTY) == null
                && System.getProperty(NAME_PROPERTY) == null
                && Files.isReadable(folder.resolve(nameOfCopy()))) {
            System.setProperty(PATH_PROPERTY, folder.toString());
            System.setProperty(NAME_PROPERTY, nameOfCopy());
        }
    }

    /** It names the platform, as one {@code java} command may start an Intel Java today and an ARM one tomorrow. */
    private static String nameOfCopy() {
        return System.mapLibraryName("sqlite-" + System.getProperty("os.name") + "-" + System.getProperty("os.arch"));
    }
}
