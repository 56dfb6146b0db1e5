package dev.terrace.world.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Operations on whole folders. */
public final class Folders {
    private Folders() {}

    /** Deletes a folder with all that is in it. Links are removed, not followed. */
    public static void delete(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        }
    }

    /** The absolute path with all links resolved. Its last parts need not exist yet. */
    public static Path realPath(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        return Files.exists(absolute) || absolute.getParent() == null
                ? absolute.toRealPath()
                : realPath(absolute.getParent()).resolve(absolute.getFileName()).normalize();
    }

    /** A new, empty folder among the system's temporary files. */
    public static Path temporary() {
        try {
            return Files.createTempDirectory("terrace-");
        } catch (IOException e) {
            throw FileErrors.of(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }
}
