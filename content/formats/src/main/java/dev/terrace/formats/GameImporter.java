package dev.terrace.formats;

import dev.terrace.formats.internal.game.FileImportPlan;
import dev.terrace.formats.internal.game.GameFolder;
import dev.terrace.formats.internal.game.GameImport;
import dev.terrace.formats.internal.game.GameImportNotes;
import dev.terrace.formats.internal.game.JoinedGame;
import dev.terrace.formats.internal.job.GameImportPlan;
import dev.terrace.formats.internal.ldtk.LdtkLevelPlan;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.tiled.WorldFile;
import dev.terrace.formats.internal.tiled.document.TiledFiles;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.WorldSink;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Imports a whole game as separate maps, and joins them. Immutable, and safe on any thread.
 *
 * @param source a folder of maps, a {@code .tiled-project}, a {@code .world} or an LDtk project
 * @param solidLayers names of layers to make solid, in the maps that have them
 */
public record GameImporter(Path source, List<String> solidLayers) {
    public GameImporter {
        solidLayers = List.copyOf(solidLayers);
    }

    /** Whether a file or folder can only be a whole game. A {@code .world} or an LDtk project can also be one map. */
    public static boolean recognises(Path source) {
        return GameFolder.isProject(source)
                || (Files.isDirectory(source)
                        && !Importer.recognises(source)
                        && !new GameFolder(source, file -> {}, new ReportNotes())
                                .candidates()
                                .isEmpty());
    }

    /**
     * Reads the game into a sink, which must be thrown away after a {@link TerraceException}. Tells {@code progress} the
     * share that is done, and {@code reads} each file and folder that the game depends on, both on this thread.
     */
    public GameReport into(WorldSink sink, DoubleConsumer progress, Consumer<Path> reads) {
        reads.accept(source);
        GameImportNotes notes = new GameImportNotes();
        JoinedGame game = new GameImport(source, solidLayers, sink, progress, reads, notes)
                .run(plan(sink, reads, notes.warnings()));
        return GameReport.of(game, notes);
    }

    private GameImportPlan plan(WorldSink sink, Consumer<Path> reads, ReportNotes warnings) {
        if (!Files.exists(source)) {
            throw new FileException(source, "no such file or folder");
        } else if (Files.isDirectory(source) || GameFolder.isProject(source)) {
            return new FileImportPlan(
                    new GameFolder(source, reads, warnings)
                            .maps(file -> sink.knownName(new WorldSink.MapFile(file.toString(), "")) != null),
                    Importer::formatOf);
        } else if (TiledFiles.isWorld(source)) {
            return new FileImportPlan(WorldFile.plan(source, reads, warnings), Importer::formatOf);
        } else if (SourceFiles.extension(source).equals("ldtk")) {
            return new LdtkLevelPlan(source, reads);
        }
        throw new FileException(
                source,
                "it is not made of several maps, as a folder, a .tiled-project, a .world or an LDtk project is");
    }
}
