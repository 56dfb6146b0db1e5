package dev.terrace.cli.internal;

import dev.terrace.formats.Importer;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.edit.MapSink;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What every kind of {@code generate} takes. */
final class GenerateOptions {
    @Parameters(index = "0", paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Option(names = "--seed", paramLabel = "N", description = "Any 64-bit whole number (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(
            names = "--map",
            paramLabel = "NAME",
            description = "The map to add or replace (default: ${DEFAULT-VALUE}).")
    String map = Importer.DEFAULT_MAP_NAME;

    @Option(names = "--replace", description = ReportText.REPLACE_HELP)
    boolean replace;

    /** Writes the map, and returns the snapshot of the one that it replaced, or null. Equal recipes are the same source. */
    @Nullable
    MapSnapshot put(String recipe, Consumer<MapSink> author) {
        return new WorldFolder(world)
                .putMap(new ImportRequest(List.of("generate " + recipe + " --seed " + seed), replace), author);
    }
}
