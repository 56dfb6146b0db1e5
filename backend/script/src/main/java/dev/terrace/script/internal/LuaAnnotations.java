package dev.terrace.script.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.TextFiles;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.stream.Stream;

/**
 * The description of the Lua API, as annotations for the Lua Language Server with one file for each topic. Editors read
 * them from a world folder, and docs/lua-reference.md is generated from them.
 */
public final class LuaAnnotations {
    /** Where a world keeps them. It is hidden, since nobody edits them. */
    public static final String FOLDER = ".lua-api";

    /** The language server's settings, which a world's owner may change. */
    public static final String SETTINGS = ".luarc.json";

    private static final String RESOURCES = "annotations/";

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
        Map<String, String> topics = new TreeMap<>();
        try {
            for (String file : filesBeside(requireNonNull(LuaAnnotations.class.getResource(RESOURCES + "world.lua")))) {
                if (file.endsWith(".lua")) {
                    topics.put(file, TextFiles.resource(LuaAnnotations.class, RESOURCES + file));
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new TerraceException("the Lua annotations cannot be read: " + e.getMessage(), e);
        }
        return topics;
    }

    /** A class loader cannot list resources, so this looks into the jar or folder that holds one of them. */
    private static List<String> filesBeside(URL resource) throws IOException, URISyntaxException {
        if (resource.openConnection() instanceof JarURLConnection jar) {
            String folder = jar.getEntryName().replaceFirst("[^/]+$", "");
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(folder))
                    .map(name -> name.substring(folder.length()))
                    .toList();
        }
        try (Stream<Path> files = Files.list(Path.of(resource.toURI()).resolveSibling(""))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }
}
