package dev.terrace.store.internal.media;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.media.MediaLimits;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.FileVisitor;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The {@code art} and {@code sounds} folders of a world, with the folders inside them. */
public record MediaFolder(Path world) implements MediaSource {
    private static final int MAX_DEPTH = 8;

    @Override
    public Map<String, String> versions() {
        Map<String, String> versions = new TreeMap<>();
        for (String name : List.of(MediaFiles.ART, MediaFiles.SOUNDS)) {
            Path folder = world.resolve(name);
            try {
                Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, listingInto(versions));
            } catch (IOException e) {
                throw FileErrors.of(folder, e);
            }
        }
        return versions;
    }

    @Override
    public byte[] read(String file) {
        try (InputStream in = Files.newInputStream(pathOf(file))) {
            return MediaFiles.read(file, in);
        } catch (IOException e) {
            throw new TerraceException(file + ": " + FileErrors.causeOf(e), e);
        }
    }

    /**
     * Names go to and from paths by way of URIs, which hold UTF-8 in any locale. A service often runs in the C locale,
     * where Java can otherwise neither read nor write an accent in the name of a file.
     */
    public Path pathOf(String file) {
        String escaped = URLEncoder.encode(file, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return Path.of(URI.create(world.toUri().toASCIIString().replaceFirst("/?$", "/") + escaped));
    }

    private FileVisitor<Path> listingInto(Map<String, String> versions) {
        URI root = world.toUri();
        return new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String name = root.relativize(file.toUri()).getPath();
                if (attributes.isRegularFile() && MediaFiles.isMedia(name)) {
                    versions.put(
                            name, attributes.size() + " " + attributes.lastModifiedTime() + " " + attributes.fileKey());
                    WorldLimits.checkRange(
                            "the number of files in art and sounds", versions.size(), 0, MediaLimits.MAX_FILES);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                // The folders need not exist, and files come and go while a paint program saves.
                if (failure instanceof NoSuchFileException || failure instanceof FileSystemLoopException) {
                    return FileVisitResult.CONTINUE;
                }
                throw failure;
            }
        };
    }
}
