package dev.terrace.cli.internal;

import dev.terrace.formats.Importer;
import java.nio.file.Path;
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
}
