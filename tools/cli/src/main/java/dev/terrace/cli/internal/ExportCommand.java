package dev.terrace.cli.internal;

import dev.terrace.formats.Exporter;
import dev.terrace.world.edit.MapSource;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "export",
        description = "Write a map out in another tool's format.",
        footer = "%nIt ends with a list of what the format could not hold.")
final class ExportCommand implements Runnable {
    enum Format {
        TMX,
        WALLS,
        CHUNKS
    }

    @Spec
    CommandSpec spec;

    @Mixin
    MapChoice map;

    @Parameters(index = "1", paramLabel = "DEST", description = "Where to write.")
    Path destination;

    @Option(
            names = "--format",
            required = true,
            paramLabel = "FORMAT",
            description =
                    "tmx: an infinite Tiled map. chunks: a folder of x,y.chunk files. walls: the wall cells, as JSON.")
    Format format;

    @Option(
            names = "--level",
            paramLabel = "Z",
            description = "The level (default: all for tmx, and otherwise the one where players start).")
    @Nullable
    Integer level;

    @Option(names = "--overwrite", description = "Replace the map that DEST holds. Other files in it are kept.")
    boolean overwrite;

    @Option(names = "--as-played", description = "Write objects as play has left them, and not as they were authored.")
    boolean asPlayed;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        if (asPlayed) {
            map.read(source -> export(source, out));
        } else {
            map.readAuthored(source -> export(source, out));
        }
    }

    private Exporter.Report export(MapSource source, PrintWriter out) {
        int z = level != null ? level : source.definition().spawn().z();
        Exporter.Report report = switch (format) {
            case TMX -> Exporter.toTmx(source, level, destination, overwrite);
            case WALLS -> Exporter.toWalls(source, z, destination, overwrite);
            case CHUNKS -> Exporter.toChunkFolder(source, z, destination, overwrite);
        };
        print(report, source.definition().name(), destination, out);
        return report;
    }

    static void print(Exporter.Report report, String map, Path destination, PrintWriter out) {
        out.println(
                "Exported map " + map + " to " + destination + ": " + ReportText.count(report.files(), "file") + ".");
        ReportText.printList(out, "Not carried over", report.omitted());
    }
}
