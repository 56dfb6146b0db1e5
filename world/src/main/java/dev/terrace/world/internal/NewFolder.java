package dev.terrace.world.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes a folder's content under another name first, so that even a killed process leaves nothing half-made. */
public final class NewFolder {
    /** Writes the content. */
    public interface Filler {
        void fill(Path draft) throws IOException;
    }

    private NewFolder() {}

    /** {@code refusal} is the message if something other than an empty folder is there. */
    public static void create(Path folder, String refusal, Filler filler) {
        try {
            Path target = folder.toAbsolutePath().normalize();
            if (Files.exists(target) && !isEmptyFolder(target)) {
                throw new TerraceException(folder + ": " + refusal);
            }
            Path draft = Files.createDirectory(nearestExisting(target).resolve(".terrace-draft-" + UUID.randomUUID()));
            try {
                filler.fill(draft);
                moveInto(draft, target);
            } finally {
                if (Files.exists(draft)) {
                    Folders.delete(draft);
                }
            }
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        }
    }

    /** Writes text files, by their paths in a folder. */
    public static void write(Path folder, Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> entry : files.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(file, entry.getValue());
        }
    }

    private static void moveInto(Path draft, Path target) throws IOException {
        if (!Files.exists(target)) {
            Files.createDirectories(requireNonNull(target.getParent()));
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            return;
        }
        // The folder itself stays, as it may be a mount point or someone's working folder.
        try (Stream<Path> entries = Files.list(draft)) {
            for (Path entry : entries.sorted().toList()) {
                Files.move(entry, target.resolve(entry.getFileName()));
            }
        }
    }

    private static Path nearestExisting(Path path) {
        return Files.exists(path) ? path : nearestExisting(requireNonNull(path.getParent()));
    }

    private static boolean isEmptyFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }
}
