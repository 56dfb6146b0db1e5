package dev.terrace.formats;

import dev.terrace.formats.internal.chunks.ChunkFolderExport;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.formats.internal.tiled.export.TmxExport;
import dev.terrace.formats.internal.walls.WallsExport;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.wall.WallIndex;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes maps out in other tools' formats. Call it on the thread that may read the map. */
public final class Exporter {
    /**
     * The outcome of an export.
     *
     * @param omitted what the map holds and the format cannot, one line for each kind
     */
    public record Report(int files, List<String> omitted) {
        public Report {
            omitted = List.copyOf(omitted);
        }
    }

    private Exporter() {}

    /**
     * Writes one level as a folder of "x,y.chunk" files with its sheet. A refusal leaves the folder as it was.
     *
     * @param overwrite whether chunk files and a sheet that are already there may be changed or removed
     */
    public static Report toChunkFolder(MapSource map, int z, Path folder, boolean overwrite) {
        ReportNotes omitted = new ReportNotes();
        int chunkFiles = new ChunkFolderExport(map, levelOf(map, z), omitted).writeTo(folder, overwrite);
        return new Report(chunkFiles + 1, omitted.lines());
    }

    /**
     * Writes an infinite Tiled map, with its images in a folder beside it. A refusal leaves all files as they were.
     *
     * @param z the one level to write, or null for all
     * @param destination the map's file, or if it has no extension or is a folder, the folder to put "NAME.tmx" in
     * @param overwrite whether files that are already there may be changed
     */
    public static Report toTmx(MapSource map, @Nullable Integer z, Path destination, boolean overwrite) {
        MapDefinition definition = map.definition();
        List<Level> levels = z == null && !definition.levels().isEmpty()
                ? definition.levels()
                : List.of(levelOf(map, z == null ? 0 : z));
        boolean folder = Files.isDirectory(destination)
                || SourceFiles.extension(destination).isEmpty();
        Path file = folder ? destination.resolve(SourceNames.fileName(definition.name()) + ".tmx") : destination;
        ReportNotes omitted = new ReportNotes();
        int files = new TmxExport(map, levels, omitted).writeTo(file, overwrite);
        return new Report(files, omitted.lines());
    }

    /** Writes the wall cells of one level as a JSON file. A refusal leaves the file as it was. */
    public static Report toWalls(MapSource map, int z, Path file, boolean overwrite) {
        WallsExport.write(WallIndex.of(levelOf(map, z), map.objects()), file, overwrite);
        return new Report(1, List.of());
    }

    private static Level levelOf(MapSource map, int z) {
        Level level = map.definition().level(z);
        if (level == null) {
            String levels = map.definition().levels().stream()
                    .map(other -> String.valueOf(other.z()))
                    .collect(Collectors.joining(", "));
            throw new TerraceException("map " + map.definition().name() + " has no level " + z + ", only " + levels);
        }
        return level;
    }
}
