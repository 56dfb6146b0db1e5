package dev.terrace.script.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * The description of the Lua API, as annotations for the Lua Language Server with one file for each topic. Editors read
 * them from a world folder, and docs/lua-reference.md is generated from them.
 */
public final class LuaAnnotations {
    /** Where a world keeps them. It is hidden, since nobody edits them. */
    public static final String FOLDER = ".lua-api";

    /** The language server's settings, which a world's owner may change. */
    public static final String SETTINGS = ".luarc.json";

    private static final String RESOURCES = "annotations";

    private LuaAnnotations() {}

    /** The files that an editor needs, by their paths in a world folder. */
    public static Map<String, String> worldFiles() {
        Map<String, String> files = new TreeMap<>();
        topics().forEach((name, text) -> files.put(FOLDER + "/" + name, text));
        files.put(SETTINGS, TextFiles.resource(LuaAnnotations.class, "luarc.json"));
        return files;
    }

    /** The text of each topic, in the order of the files' names. */
    public static Map<String, String> topics() {
        try {
            URL topic = requireNonNull(LuaAnnotations.class.getResource(RESOURCES + "/world.lua"));
            if (topic.openConnection() instanceof JarURLConnection entry) {
                try (FileSystem jar =
                        FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                    return filesBeside(jar.getPath(entry.getEntryName()));
                }
            }
            return filesBeside(Path.of(topic.toURI()));
        } catch (IOException | URISyntaxException e) {
            throw new TerraceException("the Lua annotations cannot be read: " + e.getMessage(), e);
        }
    }

    private static Map<String, String> filesBeside(Path topic) throws IOException {
        Map<String, String> topics = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(requireNonNull(topic.getParent()), "*.lua")) {
            for (Path file : files) {
                topics.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return topics;
    }
}
