package dev.terrace.cli.internal;

import dev.terrace.formats.Importer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a source is imported, for the commands that do so. */
class ImportOptions {
    @Option(
            names = "--map",
            paramLabel = "NAME",
            description = "The map to add or replace (default: " + Importer.DEFAULT_MAP_NAME + ").")
    String map = Importer.DEFAULT_MAP_NAME;

    @Option(
            names = "--solid-layer",
            paramLabel = "NAME",
            description = "Make all that a layer or group holds block. Its art is still drawn. Repeatable.")
    List<String> solidLayers = new ArrayList<>();

    @Option(
            names = "--tileset",
            paramLabel = "IMAGE",
            description = "A chunk folder's sheet (default: its tileset.png).")
    @Nullable
    Path tileset;

    @Option(names = "--replace", description = ReportText.REPLACE_HELP)
    boolean replace;

    Importer importerOf(Path source) {
        return new Importer(source, map, solidLayers, tileset);
    }
}
