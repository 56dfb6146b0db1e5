package dev.terrace.cli.internal;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.ImportReport;
import dev.terrace.formats.Importer;
import dev.terrace.store.internal.ImportRequest;
import dev.terrace.store.internal.MapSnapshot;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.world.space.CellPos;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description = "Create a world from a map or a whole game, or add or replace maps in one.",
        footer = "%nIt ends with what it could not carry over, and how the map will play.")
final class ImportCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description =
                    "A Tiled map or world (.tmx, .tmj, .json, .world), an LDtk project (.ldtk), a Bitfighter level (.level), "
                            + "a folder of such maps or a .tiled-project, or a folder of Atrinik maps or of x,y.chunk files.")
    Path source;

    @Parameters(index = "1", paramLabel = "WORLD", description = "The world folder.")
    Path world;

    @Mixin
    ClusterOption cluster;

    @Mixin
    ImportOptions options;

    @Override
    public void run() {
        try (WorldHome home = cluster.homeOf(world)) {
            options.importOf(source, spec.commandLine())
                    .into(home, options.replace, spec.commandLine().getOut(), file -> {});
        }
    }

    /** Imports with a progress bar and prints the report. If it fails, the world is as it was, or still absent. */
    static void importInto(Importer importer, WorldHome world, boolean replace, PrintWriter out, Consumer<Path> reads) {
        AtomicReference<ImportReport> report = new AtomicReference<>();
        MapSnapshot replaced = SourceImport.withProgress(
                        importer.source(),
                        progress -> Optional.ofNullable(world.putMap(
                                ImportRequest.ofFile(importer.source(), world.path(), replace),
                                sink -> report.set(importer.into(sink, progress, reads)))))
                .orElse(null);
        print(requireNonNull(report.get()), world.path(), out);
        ReportText.printKept(out, replaced);
    }

    private static void print(ImportReport report, Path world, PrintWriter out) {
        CellPos spawn = report.map().spawn();
        out.println("Imported map " + report.map().name() + " into " + world + ": "
                + ReportText.count(report.tiles(), "tile") + ", " + ReportText.count(report.objects(), "object")
                + ". Players start at " + spawn.x() + ", " + spawn.y() + ".");
        ReportText.printList(out, "Warnings", report.warnings());
        ReportText.printList(out, "Not carried over", report.omitted());
        PlayAccount.print(report, out);
    }
}
