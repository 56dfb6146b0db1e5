package dev.terrace.cli.internal;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Imports a source again whenever one of its files is saved. It polls, since editors save by renaming and file events do
 * not cross network shares or containers.
 */
final class SourceWatch implements AutoCloseable {
    private static final long POLL_MS = 200;

    /** What tells one version of a file from the next. A file that is missing has none. */
    private record Stamp(
            FileTime modified, long sizeBytes, @Nullable Object identity) {}

    private final SourceImport importer;
    private final WorldFolder world;
    private final boolean replace;
    private final PrintWriter out;
    private final PrintWriter err;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "terrace-watch");
        thread.setDaemon(true);
        return thread;
    });

    private final Map<Path, Optional<Stamp>> imported = new HashMap<>();
    private Map<Path, Optional<Stamp>> seen = Map.of();

    /** Imports the source now, and throws if that fails. */
    SourceWatch(SourceImport importer, WorldFolder world, boolean replace, PrintWriter out, PrintWriter err) {
        this.replace = replace;
        this.importer = importer;
        this.world = world;
        this.out = out;
        this.err = err;
        importNow();
    }

    /** Polls on a thread of its own from now on. */
    void start() {
        Future<?> unused = timer.scheduleWithFixedDelay(this::poll, POLL_MS, POLL_MS, TimeUnit.MILLISECONDS);
    }

    /** Imports if a file has changed, and has been left alone since the poll before. A failure leaves the map as it was. */
    void poll() {
        Map<Path, Optional<Stamp>> before = seen;
        seen = imported.keySet().stream().collect(Collectors.toMap(file -> file, SourceWatch::stampOf));
        if (seen.equals(imported) || !seen.equals(before)) {
            return;
        }
        try {
            importNow();
        } catch (RuntimeException | Error e) {
            err.println(
                    "terrace: " + (e instanceof TerraceException ? e.getMessage() : e) + " (the map stays as it was)");
            // The fix may be in a file that this import did not reach, or in one that does not exist yet. So the
            // earlier files and their folders are watched too.
            seen.forEach(imported::putIfAbsent);
            List.copyOf(imported.keySet()).stream()
                    .filter(file -> !Files.isDirectory(file))
                    .forEach(file -> note(file.toAbsolutePath().resolveSibling("")));
        }
    }

    @Override
    public void close() {
        timer.shutdown();
    }

    private void importNow() {
        imported.clear();
        importer.into(world, replace, out, this::note);
    }

    /** Called before a file is read, so that a save during the import counts as a change. */
    private void note(Path file) {
        imported.computeIfAbsent(file, SourceWatch::stampOf);
    }

    private static Optional<Stamp> stampOf(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
