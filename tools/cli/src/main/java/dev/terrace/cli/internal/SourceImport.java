package dev.terrace.cli.internal;

import dev.terrace.formats.GameImporter;
import dev.terrace.formats.Importer;
import dev.terrace.store.internal.WorldHome;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.HeapShare;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** An import of one map or of a whole game, ready to be run and run again. */
interface SourceImport {
    /**
     * Imports with a progress bar and prints the report. If it fails, the world is as it was, or still absent.
     *
     * @param reads is told of each file and folder that the import depends on
     */
    void into(WorldHome world, boolean replace, PrintWriter out, Consumer<Path> reads);

    /** With the default options. */
    static SourceImport of(Path source) {
        return GameImporter.recognises(source)
                ? new GameSourceImport(new GameImporter(source, List.of()))
                : of(Importer.of(source));
    }

    static SourceImport of(Importer importer) {
        return (world, replace, out, reads) -> ImportCommand.importInto(importer, world, replace, out, reads);
    }

    /** Runs an import's work under a progress bar. */
    static <T> T withProgress(Path source, Function<DoubleConsumer, T> work) {
        try (TerminalProgress progress = new TerminalProgress("Importing")) {
            return work.apply(progress);
        } catch (OutOfMemoryError e) {
            throw new TerraceException(source + ": " + new HeapShare(100).refusalOf("the import"), e);
        }
    }
}
