package dev.terrace.world.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.stream.Stream;

/** Reads whole folders of resources, which a class loader cannot list. */
public final class ResourceFolders {
    private ResourceFolders() {}

    /** Every file in a folder beside a class and in its subfolders, by its path within that folder. */
    public static SortedMap<String, byte[]> read(Class<?> owner, String folder) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try {
            for (String path : pathsIn(requireNonNull(owner.getResource(folder + "/"), folder))) {
                try (InputStream in = requireNonNull(owner.getResourceAsStream(folder + "/" + path), path)) {
                    files.put(path, in.readAllBytes());
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new TerraceException("the built-in folder " + folder + " cannot be read: " + e.getMessage(), e);
        }
        return files;
    }

    private static List<String> pathsIn(URL folder) throws IOException, URISyntaxException {
        if (folder.openConnection() instanceof JarURLConnection jar) {
            String prefix = jar.getEntryName();
            return jar.getJarFile().stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(prefix))
                    .map(name -> name.substring(prefix.length()))
                    .toList();
        }
        Path root = Path.of(folder.toURI());
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }
}
