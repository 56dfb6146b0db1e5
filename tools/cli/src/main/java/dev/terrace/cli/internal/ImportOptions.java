package dev.terrace.cli.internal;

import dev.terrace.formats.GameImporter;
import dev.terrace.formats.Importer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** How a source is imported, for the commands that do so. */
class ImportOptions {
    @Option(
            names = "--map",
            paramLabel = "NAME",
            description = "The map to add or replace (default: " + Importer.DEFAULT_MAP_NAME + ").")
    @Nullable
    String map;

    @Option(
            names = "--separate",
            description = "Make a map of each map of a .world, or of each level of an LDtk project.")
    boolean separate;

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

    SourceImport importOf(Path source, CommandLine command) {
        if (!separate && !GameImporter.recognises(source)) {
            return SourceImport.of(new Importer(
                    source, Objects.requireNonNullElse(map, Importer.DEFAULT_MAP_NAME), solidLayers, tileset));
        }
        if (map != null || tileset != null) {
            throw new CommandLine.ParameterException(
                    command,
                    "--map and --tileset are for a single map, but " + source
                            + " makes several, which are named after their files or levels");
        }
        return new GameSourceImport(new GameImporter(source, solidLayers));
    }
}
