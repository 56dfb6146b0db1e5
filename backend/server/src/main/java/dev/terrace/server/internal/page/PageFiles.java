package dev.terrace.server.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.ContentHash;
import dev.terrace.world.TerraceException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * The page's files, in memory. A request can only pick one of these by its name, so it never reaches a file system. It
 * is not safe for several threads.
 */
public final class PageFiles {
    private static final String FOLDER = "META-INF/terrace/page/";
    private static final String INDEX = "index.html";
    private static final int VERSION_CHARS = 16;

    private final SortedMap<String, byte[]> plain;
    private final Map<String, byte[]> compressed = new HashMap<>();
    private final String version;

    private PageFiles(SortedMap<String, byte[]> plain) {
        this.plain = plain;
        StringBuilder listing = new StringBuilder();
        plain.forEach((name, content) -> listing.append(ContentHash.of(content)).append(name));
        version = ContentHash.of(listing.toString().getBytes(UTF_8)).toString().substring(0, VERSION_CHARS);
    }

    /** Whether the page is on the class path. It reads nothing. */
    public static boolean areIn(ClassLoader loader) {
        return loader.getResource(FOLDER + INDEX) != null;
    }

    /** Reads the page's folder in every entry of a class path. Where two have one name, the first is used. */
    static PageFiles readFrom(ClassLoader loader) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try {
            for (URL folder : Collections.list(loader.getResources(FOLDER))) {
                for (String name : namesIn(folder)) {
                    try (InputStream content = loader.getResourceAsStream(FOLDER + name)) {
                        files.put(name, content.readAllBytes());
                    }
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new TerraceException("cannot read the page from the class path: " + e.getMessage(), e);
        }
        if (!files.containsKey(INDEX)) {
            throw new TerraceException("cannot list " + FOLDER + "; its jar must have entries for folders");
        }
        return new PageFiles(files);
    }

    /** A hash of all files with their names. */
    String version() {
        return version;
    }

    /** The HTML, with its placeholders. */
    String template() {
        return new String(Objects.requireNonNull(plain.get(INDEX)), UTF_8);
    }

    boolean has(String name) {
        return plain.containsKey(name) && !name.equals(INDEX);
    }

    byte[] content(String name) {
        return Objects.requireNonNull(plain.get(name));
    }

    /** Each file is compressed once, when it is first wanted. */
    byte[] gzipped(String name) {
        return compressed.computeIfAbsent(name, unused -> gzip(content(name)));
    }

    static byte[] gzip(byte[] content) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static List<String> namesIn(URL folder) throws IOException, URISyntaxException {
        if (folder.openConnection() instanceof JarURLConnection jar) {
            return jar.getJarFile().stream()
                    .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(FOLDER))
                    .map(entry -> entry.getName().substring(FOLDER.length()))
                    .toList();
        }
        Path root = Path.of(folder.toURI());
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }
}
