package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.source.SourceFiles;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Recognises Tiled's maps and worlds by their file names. */
public final class TiledFiles {
    private static final Pattern MAP =
            Pattern.compile(".+\\.(tmx|xml|tmj|json)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private TiledFiles() {}

    public static boolean isMap(String name) {
        return MAP.matcher(name).matches();
    }

    public static boolean isWorld(Path file) {
        return SourceFiles.extension(file).equals("world");
    }
}
