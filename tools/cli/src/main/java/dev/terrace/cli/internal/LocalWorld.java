package dev.terrace.cli.internal;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.internal.Folders;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The world that a path stands for: a world folder itself, or a temporary import of a map, which closing deletes. */
final class LocalWorld implements AutoCloseable {
    private final WorldFolder folder;

    /** The folder to delete in the end, or null for a world that stays. */
    private final @Nullable Path temporary;

    private LocalWorld(WorldFolder folder, @Nullable Path temporary) {
        this.folder = folder;
        this.temporary = temporary;
    }

    /** Imports {@code target} unless it is a world, and prints the import's report. Anything else is refused. */
    static LocalWorld of(Path target, PrintWriter out) {
        WorldFolder given = new WorldFolder(target);
        return given.exists()
                ? new LocalWorld(given, null)
                : temporary("world", folder -> SourceImport.of(target).into(folder, false, out, file -> {}));
    }

    /** A world that {@code author} makes in a new folder, whose name is its title in a browser. */
    static LocalWorld temporary(String name, Consumer<WorldFolder> author) {
        Path parent = Folders.temporary();
        LocalWorld world = new LocalWorld(new WorldFolder(parent.resolve(name)), parent);
        try {
            author.accept(world.folder);
            return world;
        } catch (RuntimeException e) {
            world.close();
            throw e;
        }
    }

    WorldFolder folder() {
        return folder;
    }

    @Override
    public void close() {
        if (temporary != null) {
            Folders.delete(temporary);
        }
    }
}
