package dev.terrace.store.internal.folder;

import dev.terrace.store.internal.sqlite.DatabaseFiles;
import dev.terrace.store.internal.sqlite.WriterLock;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.AtomicFolder;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** The files of a world besides its database: settings, images, scripts, and whatever else its owner keeps there. */
final class WorldFiles {
    /** These belong to one folder and to what runs in it, and not to the world. */
    private static final Set<String> LOCAL_NAMES = Set.of(
            DatabaseFiles.MOVED,
            WriterLock.WORLD_FILE,
            WriterLock.IMPORT_FILE,
            WorldFolder.CLUSTER_ID,
            WorldFolder.MOVE_ID,
            WorldRestore.KEPT_FOLDER,
            WorldRestore.PENDING_FOLDER);

    private static final Pattern IMAGE_DRAFT = Pattern.compile("assets.[0-9a-f]{32}\\.part");

    private WorldFiles() {}

    /** Copies those that the target does not have yet. The copies are writable, even if the originals are not. */
    static void copy(Path world, Path target) throws IOException {
        Files.walkFileTree(world, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isLeftOut(world.relativize(folder)) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                Path copy = target.resolve(world.relativize(file));
                if (attributes.isRegularFile() && !isLeftOut(world.relativize(file)) && !Files.exists(copy)) {
                    Files.createDirectories(Objects.requireNonNull(copy.getParent()));
                    try {
                        Files.copy(file, copy);
                    } catch (IOException failure) {
                        return visitFileFailed(file, failure);
                    }
                    if (!copy.toFile().setWritable(true) && !Files.isWritable(copy)) {
                        throw new TerraceException(copy + ": it cannot be made writable");
                    }
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                // Files come and go while a server or an editor runs.
                if (failure instanceof NoSuchFileException || isLeftOut(world.relativize(file))) {
                    return FileVisitResult.CONTINUE;
                }
                throw new TerraceException(file + ": it cannot be copied: " + FileErrors.causeOf(failure), failure);
            }
        });
    }

    private static boolean isLeftOut(Path relative) {
        String name = relative.toString();
        return DatabaseFiles.NAMES.contains(name)
                || LOCAL_NAMES.contains(name)
                || name.equals("lost+found")
                || AtomicFolder.isDraft(relative)
                || IMAGE_DRAFT.matcher(name).matches();
    }
}
