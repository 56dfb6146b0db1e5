package dev.terrace.cli.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.ImportReport;
import dev.terrace.formats.Importer;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellPos;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description = "Create a world from a map, or add or replace a map in one.",
        footer = "%nIt ends with a list of what it could not carry over.")
final class ImportCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description =
                    "A Tiled map or world (.tmx, .tmj, .json, .world), an LDtk project (.ldtk), a Bitfighter level (.level), "
                            + "or a folder of Atrinik maps or of x,y.chunk files.")
    Path source;

    @Parameters(index = "1", paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Option(
            names = "--map",
            paramLabel = "NAME",
            description = "The map to add or replace (default: ${DEFAULT-VALUE}).")
    String map = Importer.DEFAULT_MAP_NAME;

    @Option(
            names = "--solid-layer",
            paramLabel = "NAME",
            description =
                    "Make a layer or group solid and leave it undrawn in play, as if it were named \"collision\". Repeatable.")
    List<String> solidLayers = new ArrayList<>();

    @Option(
            names = "--tileset",
            paramLabel = "IMAGE",
            description = "A chunk folder's sheet (default: its tileset.png).")
    @Nullable
    Path tileset;

    @Override
    public void run() {
        importInto(
                new Importer(source, map, solidLayers, tileset),
                new WorldFolder(world),
                spec.commandLine().getOut());
    }

    /** Imports with a progress bar and prints the report. If it fails, the world is as it was, or still absent. */
    static void importInto(Importer importer, WorldFolder world, PrintWriter out) {
        AtomicReference<ImportReport> report = new AtomicReference<>();
        try (TerminalProgress progress = new TerminalProgress("Importing")) {
            world.putMap(sink -> report.set(importer.into(sink, progress)));
        } catch (OutOfMemoryError e) {
            throw new TerraceException(
                    importer.source() + ": it needs more memory; give Java more, as in TERRACE_JAVA_OPTS=-Xmx4g", e);
        }
        print(requireNonNull(report.get()), world.path(), out);
    }

    private static void print(ImportReport report, Path world, PrintWriter out) {
        CellPos spawn = report.map().spawn();
        out.println("Imported map " + report.map().name() + " into " + world + ": "
                + Phrases.count(report.tiles(), "tile") + ", " + Phrases.count(report.objects(), "object")
                + ". Players start at " + spawn.x() + ", " + spawn.y() + ".");
        Phrases.printList(out, "Warnings", report.warnings());
        Phrases.printList(out, "Not carried over", report.omitted());
    }
}
