package dev.terrace.world.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Creates a folder by filling it under a temporary name first, so that a killed process or a power cut never leaves it
 * half made.
 */
public final class AtomicFolder {
    /** Writes the content. */
    public interface Filler {
        void fill(Path draft) throws IOException;
    }

    /** The prefix of a folder's or file's name while it is being made. A killed process leaves such a draft behind. */
    public static final String DRAFT_PREFIX = ".terrace-draft-";

    private AtomicFolder() {}

    public static boolean isDraft(Path path) {
        return String.valueOf(path.getFileName()).startsWith(DRAFT_PREFIX);
    }

    /**
     * Creates and fills a folder. If something other than an empty folder is already there, it throws with
     * {@code refusal} as the message.
     */
    public static void create(Path folder, String refusal, Filler filler) {
        try {
            Path target = folder.toAbsolutePath().normalize();
            if (Files.exists(target) && !isEmptyFolder(target)) {
                throw new TerraceException(folder + ": " + refusal);
            }
            Path draft = Files.createDirectory(nearestExisting(target).resolve(DRAFT_PREFIX + UUID.randomUUID()));
            try {
                filler.fill(draft);
                DiskSync.tree(draft);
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

    /** Writes text files into a folder. The keys are their paths within it. */
    public static void write(Path folder, Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> entry : files.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(file, entry.getValue());
        }
    }

    private static void moveInto(Path draft, Path target) throws IOException {
        if (!Files.exists(target)) {
            Path parent = requireNonNull(target.getParent());
            DiskSync.createFolders(parent);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            DiskSync.folder(parent);
            return;
        }
        // An existing empty folder is filled and not replaced, as it may be a mount point or a working folder.
        try (Stream<Path> entries = Files.list(draft)) {
            // A database comes last, so that a world does not open before its settings and scripts are there.
            for (Path entry : entries.sorted(
                            Comparator.comparing(entry -> entry.toString().endsWith(".db")))
                    .toList()) {
                Files.move(entry, target.resolve(entry.getFileName()));
                DiskSync.folder(target);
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
            return entries.allMatch(AtomicFolder::isDraft);
        }
    }
}
