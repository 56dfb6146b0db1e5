package dev.terrace.formats.internal.output;

import dev.terrace.formats.internal.source.FileException;
import dev.terrace.world.internal.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Puts a set of files into a folder. They are staged first, so that a failure or a refusal leaves the folder as it was.
 * Files of any other name are never touched.
 */
public final class FolderUpdate implements AutoCloseable {
    private final Path folder;
    private final Deque<Path> createdFolders = new ArrayDeque<>();
    private final Path staging;
    private final Map<String, Path> staged = new LinkedHashMap<>();

    public FolderUpdate(Path folder) {
        this.folder = folder;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new FileException(folder, "it is a file, but the export needs a folder there");
        }
        Path missing = folder.toAbsolutePath().normalize();
        for (; missing != null && !Files.exists(missing, LinkOption.NOFOLLOW_LINKS); missing = missing.getParent()) {
            createdFolders.add(missing);
        }
        try {
            staging = Files.createTempDirectory(Files.createDirectories(folder), ".export");
        } catch (IOException e) {
            throw FileException.of(folder, e);
        }
    }

    /** The temporary path at which to write the file that will be called {@code name} in the folder. */
    public Path stage(String name) {
        return staged.computeIfAbsent(name, unused -> staging.resolve(String.valueOf(staged.size())));
    }

    public void stage(String name, byte[] content) {
        try {
            Files.write(stage(name), content);
        } catch (IOException e) {
            throw FileException.of(folder, e);
        }
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(staged.keySet());
    }

    /**
     * Removes the obsolete files and moves the staged ones in. Without {@code overwrite}, it refuses if any existing
     * content would be lost.
     */
    public void commit(boolean overwrite, List<Path> obsolete) {
        try {
            List<Path> lost = filesThatWouldBeLost(obsolete);
            if (!overwrite && !lost.isEmpty()) {
                throw new FileException(
                        lost.get(0),
                        "the export would replace or remove this file"
                                + (lost.size() > 1 ? " and " + (lost.size() - 1) + " more" : "")
                                + "; choose another folder, or pass --overwrite");
            }
            for (String name : staged.keySet()) {
                Files.createDirectories(folder.resolve(name).resolveSibling(""));
            }
            for (Path file : obsolete) {
                Files.delete(file);
            }
            for (Map.Entry<String, Path> file : staged.entrySet()) {
                Files.move(file.getValue(), folder.resolve(file.getKey()), StandardCopyOption.ATOMIC_MOVE);
            }
            createdFolders.clear();
        } catch (IOException e) {
            throw FileException.of(folder, e);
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
            throw FileException.of(folder, e);
        }
    }

    private List<Path> filesThatWouldBeLost(List<Path> obsolete) throws IOException {
        List<Path> lost = new ArrayList<>(obsolete);
        for (Map.Entry<String, Path> entry : staged.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            if (Files.exists(file) && (!Files.isRegularFile(file) || Files.mismatch(file, entry.getValue()) >= 0)) {
                lost.add(file);
            }
        }
        Collections.sort(lost);
        for (Path file : lost) {
            if (!Files.isRegularFile(file)) {
                throw new FileException(file, "it is in the way, and is not a file");
            }
        }
        return lost;
    }
}
