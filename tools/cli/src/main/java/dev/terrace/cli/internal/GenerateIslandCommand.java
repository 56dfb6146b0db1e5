package dev.terrace.cli.internal;

import dev.terrace.generate.internal.IslandMap;
import dev.terrace.generate.internal.island.Island;
import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.IslandGenerator;
import dev.terrace.generate.internal.island.IslandSpec;
import dev.terrace.generate.internal.island.IslandStage;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.generate.internal.island.StageFiles;
import dev.terrace.generate.internal.island.TextMap;
import dev.terrace.store.internal.MapSnapshot;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(name = "island", description = "One island with a city and resource sites. All measures are in tiles.")
final class GenerateIslandCommand implements Runnable {
    static final class SizeConverter implements ITypeConverter<Size> {
        private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

        @Override
        public Size convert(String text) {
            Matcher size = SIZE.matcher(text.replace(" ", ""));
            if (!size.matches()) {
                throw new TypeConversionException("'" + text + "' is not WIDTHxHEIGHT, such as 128x96");
            }
            return new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        }
    }

    @Spec
    CommandSpec spec;

    @Mixin
    GenerateOptions options;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = SizeConverter.class,
            description = "The map (default: ${DEFAULT-VALUE}).")
    Size size = IslandDimensions.DEFAULT_MAP;

    @Option(
            names = "--city",
            paramLabel = "WxH",
            converter = SizeConverter.class,
            description = "The city (default: ${DEFAULT-VALUE}).")
    Size city = IslandDimensions.DEFAULT_CITY;

    @Option(
            names = "--length",
            paramLabel = "N",
            description = "The island, from west to east (default: four fifths of the map).")
    @Nullable
    Integer length;

    @Option(
            names = "--buffer",
            paramLabel = "N",
            description = "The least land on each side of the city (default: ${DEFAULT-VALUE}).")
    int buffer = IslandDimensions.DEFAULT_BUFFER;

    @Option(
            names = "--resources",
            paramLabel = "KIND=N",
            split = ",",
            description =
                    "The resource sites, such as wood=4,gold=1 (default: wood, stone and ore, as suits the length).")
    @Nullable
    Map<String, Integer> resources;

    @Option(
            names = "--stages",
            paramLabel = "DIR",
            description = "Write the map after each stage there, as text and PNG.")
    @Nullable
    Path stages;

    @Option(names = "--text", description = "Print the map and nothing else: ~ ocean, . land, C city.")
    boolean text;

    @Override
    public void run() {
        IslandSpec wanted = islandSpec();
        Map<IslandStage, TextMap> sketches = new EnumMap<>(IslandStage.class);
        Island island;
        MapSnapshot replaced;
        try (TerminalProgress progress = new TerminalProgress("Generating")) {
            island = IslandGenerator.generate(wanted, sketches::put);
            replaced = options.put(recipeOf(wanted), sink -> IslandMap.write(island, options.map, sink, progress));
        } finally {
            // The stages are written last, so that their folder may be inside the new world. They are also written
            // after a failure, which they help to explain.
            if (stages != null) {
                StageFiles.write(sketches, stages);
            }
        }
        print(island, spec.commandLine().getOut());
        if (!text) {
            ReportText.printKept(spec.commandLine().getOut(), replaced);
        }
    }

    private static String recipeOf(IslandSpec island) {
        IslandDimensions dimensions = island.dimensions();
        return "island --size " + dimensions.map() + " --city " + dimensions.city() + " --length "
                + dimensions.length() + " --buffer " + dimensions.buffer() + " --resources "
                + new TreeMap<>(island.resources());
    }

    private IslandSpec islandSpec() {
        IslandDimensions dimensions = new IslandDimensions(
                size, city, length != null ? length : IslandDimensions.usualLength(size, city, buffer), buffer);
        if (resources == null) {
            return IslandSpec.of(options.seed, dimensions);
        }
        Map<String, Integer> trimmed = new HashMap<>();
        resources.forEach((kind, count) -> trimmed.put(kind.strip(), count));
        return new IslandSpec(options.seed, dimensions, trimmed);
    }

    private void print(Island island, PrintWriter out) {
        if (!text) {
            out.println("Generated map " + options.map + " in " + options.world + ": an island of length "
                    + island.spec().dimensions().length() + " with "
                    + ReportText.count(island.sites().size(), "resource site") + ". Its city's north-west corner is at "
                    + island.city().minX() + ", " + island.city().minY() + ".");
            return;
        }
        try {
            island.textMap().writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
