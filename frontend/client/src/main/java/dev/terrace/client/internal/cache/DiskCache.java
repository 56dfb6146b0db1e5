package dev.terrace.client.internal.cache;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A cache that lasts across runs: a file for each hash, whose time is that of its last use. Several processes may
 * share the folder. Files with other names are left alone.
 */
public final class DiskCache implements ContentCache {
    private static final Logger LOG = LoggerFactory.getLogger(DiskCache.class);
    private static final String SUFFIX = ".terrace";
    private static final Pattern ENTRY = Pattern.compile("[0-9a-f]{32}" + Pattern.quote(SUFFIX));

    /** Even a small file takes a block of the disk. */
    private static final int BLOCK_BYTES = 4096;

    private record Found(ContentHash hash, long sizeBytes, long usedMs) {}

    private final Path folder;
    private final LeastRecentlyUsed uses;
    private final AtomicBoolean warned = new AtomicBoolean();

    /** Makes the folder if need be, and throws a {@link TerraceException} if it cannot. */
    public DiskCache(Path folder, long maxBytes) {
        this.folder = folder;
        uses = new LeastRecentlyUsed(maxBytes);
        try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
            files.map(Path::toFile)
                    .filter(file -> ENTRY.matcher(file.getName()).matches())
                    .map(file -> new Found(
                            ContentHash.parse(file.getName().replace(SUFFIX, "")), file.length(), file.lastModified()))
                    .sorted(Comparator.comparingLong(Found::usedMs))
                    .forEach(found -> use(found.hash(), found.sizeBytes()));
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        }
    }

    @Override
    public byte @Nullable [] get(ContentHash hash) {
        Path file = fileOf(hash);
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = in.readNBytes(WorldLimits.MAX_ASSET_BYTES);
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            use(hash, content.length);
            return content;
        } catch (IOException missingOrUnreadable) {
            return null;
        }
    }

    // A reader that meets a half-written file finds the wrong hash, so no rename is needed.
    @Override
    public void put(ContentHash hash, byte[] content) {
        try {
            Files.write(fileOf(hash), content);
            use(hash, content.length);
        } catch (IOException e) {
            warnOnce(hash, e);
        }
    }

    private void use(ContentHash hash, long sizeBytes) {
        List<ContentHash> evicted;
        synchronized (uses) {
            evicted = uses.use(hash, (sizeBytes + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES);
        }
        for (ContentHash old : evicted) {
            try {
                Files.deleteIfExists(fileOf(old));
            } catch (IOException e) {
                warnOnce(old, e);
            }
        }
    }

    private void warnOnce(ContentHash hash, IOException failure) {
        if (!warned.getAndSet(true)) {
            LOG.warn(
                    "The cache cannot be written: {}",
                    FileErrors.of(fileOf(hash), failure).getMessage());
        }
    }

    private Path fileOf(ContentHash hash) {
        return folder.resolve(hash + SUFFIX);
    }
}
