package dev.terrace.script.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.world.internal.ResourceFolders;
import dev.terrace.world.internal.TextFiles;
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
        ResourceFolders.read(LuaAnnotations.class, "annotations")
                .forEach((file, bytes) -> topics.put(file, new String(bytes, UTF_8)));
        return topics;
    }
}
