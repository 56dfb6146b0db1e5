package dev.terrace.formats.internal.chunks;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Puts a set of chunk files and their sheet into a folder. They are staged first, so that a failure or a refusal
 * leaves the folder as it was. Files of any other name are never touched.
 */
final class FolderUpdate implements AutoCloseable {
    private final Path folder;
    private final Deque<Path> createdFolders = new ArrayDeque<>();
    private final Path staging;
    private final Set<String> staged = new LinkedHashSet<>();

    FolderUpdate(Path folder) {
        this.folder = folder;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new FileFault(folder, "it is a file, but chunks are exported to a folder");
        }
        Path missing = folder.toAbsolutePath().normalize();
        for (; missing != null && !Files.exists(missing, LinkOption.NOFOLLOW_LINKS); missing = missing.getParent()) {
            createdFolders.add(missing);
        }
        try {
            staging = Files.createTempDirectory(Files.createDirectories(folder), ".export");
        } catch (IOException e) {
            throw FileFault.of(folder, e);
        }
    }

    void stage(String name, byte[] content) {
        try {
            staged.add(name);
            Files.write(staging.resolve(name), content);
        } catch (IOException e) {
            throw FileFault.of(folder, e);
        }
    }

    /** Moves the staged files in, and removes the chunks that they do not include. */
    void commit(boolean overwrite) {
        try {
            List<Path> lost = filesThatWouldBeLost();
            if (!overwrite && !lost.isEmpty()) {
                throw new FileFault(
                        lost.get(0),
                        "the export would replace or remove this file"
                                + (lost.size() > 1 ? " and " + (lost.size() - 1) + " more" : "")
                                + "; choose another folder, or pass --overwrite");
            }
            for (Path file : lost) {
                if (!staged.contains(SourceFiles.name(file))) {
                    Files.delete(file);
                }
            }
            for (String name : staged) {
                Files.move(staging.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            }
            createdFolders.clear();
        } catch (IOException e) {
            throw FileFault.of(folder, e);
        }
    }

    @Override
    public void close() {
        try {
            Folders.delete(staging);
            for (Path created : createdFolders) {
                Files.delete(created);
            }
        } catch (IOException e) {
            throw FileFault.of(folder, e);
        }
    }

    private List<Path> filesThatWouldBeLost() throws IOException {
        List<Path> lost = new ArrayList<>();
        for (Path file : SourceFiles.list(folder)) {
            String name = SourceFiles.name(file);
            if (ChunkFile.named(file) == null && !staged.contains(name)) {
                continue;
            }
            if (!Files.isRegularFile(file)) {
                throw new FileFault(file, "it is in the way, and is not a file");
            }
            if (staged.contains(name) ? Files.mismatch(file, staging.resolve(name)) >= 0 : !isSpareBlank(file)) {
                lost.add(file);
            }
        }
        return lost;
    }

    /** Whether a chunk file is all zeros, and so means the same as none, and no staged file is for its chunk. */
    private boolean isSpareBlank(Path file) throws IOException {
        return !staged.contains(requireNonNull(ChunkFile.named(file)).name())
                && Files.size(file) == ChunkFile.BYTES
                && Arrays.equals(Files.readAllBytes(file), new byte[ChunkFile.BYTES]);
    }
}
