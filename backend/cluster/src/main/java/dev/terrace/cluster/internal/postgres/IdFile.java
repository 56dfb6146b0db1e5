package dev.terrace.cluster.internal.postgres;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.internal.DiskSync;
import dev.terrace.world.internal.FileErrors;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A file of a world folder that holds one id. */
record IdFile(Path path) {
    private static final int MAX_BYTES = 1 << 10;

    @Nullable
    String read() {
        return Files.exists(path) ? TextFiles.read(path, MAX_BYTES).strip() : null;
    }

    /** Returns once it is on disk, as a database is about to rely on it. */
    String writeNew() {
        String id = UUID.randomUUID().toString();
        try {
            Files.writeString(path, id + "\n");
            DiskSync.file(path);
        } catch (IOException e) {
            throw FileErrors.of(path, e);
        }
        DiskSync.folder(requireNonNull(path.toAbsolutePath().getParent()));
        return id;
    }
}
