package dev.terrace.formats;

import dev.terrace.formats.internal.atrinik.AtrinikFormat;
import dev.terrace.formats.internal.bitfighter.BitfighterFormat;
import dev.terrace.formats.internal.chunks.ChunkFolderFormat;
import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.convention.SolidLayers;
import dev.terrace.formats.internal.job.ImportBatch;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.NeighbourMaps;
import dev.terrace.formats.internal.job.SourceFormat;
import dev.terrace.formats.internal.ldtk.LdtkFormat;
import dev.terrace.formats.internal.rules.ImportRules;
import dev.terrace.formats.internal.rules.RuleMatcher;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.tiled.TiledFormat;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.MapDefinition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Imports a map from any format that Terrace reads. Immutable, and safe on any thread.
 *
 * @param source a map file or a chunk folder
 * @param solidLayers names of layers to make solid, besides those that say "collision"
 * @param tileset a chunk folder's sheet, or null for the one in it
 */
public record Importer(
        Path source,
        String mapName,
        List<String> solidLayers,
        @Nullable Path tileset) {
    public static final String DEFAULT_MAP_NAME = "main";

    private static final List<SourceFormat> FORMATS = List.of(
            new TiledFormat(), new LdtkFormat(), new BitfighterFormat(), new ChunkFolderFormat(), new AtrinikFormat());

    public Importer {
        WorldLimits.checkName("a map's name", mapName);
        solidLayers = List.copyOf(solidLayers);
    }

    public static Importer of(Path source) {
        return new Importer(source, DEFAULT_MAP_NAME, List.of(), null);
    }

    /** Whether a file or folder is of a kind that can be imported. Its content may still be invalid. */
    public static boolean recognises(Path source) {
        return FORMATS.stream().anyMatch(format -> format.recognises(source));
    }

    public Importer withMapName(String mapName) {
        return new Importer(source, mapName, solidLayers, tileset);
    }

    public Importer withSolidLayers(List<String> solidLayers) {
        return new Importer(source, mapName, solidLayers, tileset);
    }

    public Importer withTileset(@Nullable Path tileset) {
        return new Importer(source, mapName, solidLayers, tileset);
    }

    /** Reads the source into a sink. After a {@link TerraceException} the sink has not been finished. */
    public ImportReport into(MapSink sink) {
        return into(sink, share -> {});
    }

    /** As {@link #into(MapSink)}, and tells {@code progress}, often and on this thread, the share that is done. */
    public ImportReport into(MapSink sink, DoubleConsumer progress) {
        return into(sink, progress, file -> {});
    }

    /**
     * As {@link #into(MapSink, DoubleConsumer)}, and passes to {@code reads}, on this thread, each file and folder that
     * the map depends on, before it is read.
     */
    public ImportReport into(MapSink sink, DoubleConsumer progress, Consumer<Path> reads) {
        BiConsumer<Path, MapSink> neighbour =
                (file, entries) -> of(file).read(entries, share -> {}, reads, (job, map) -> map);
        return read(sink, progress, reads, (job, map) -> new NeighbourMaps(job, neighbour).join(map));
    }

    private ImportReport read(
            MapSink sink,
            DoubleConsumer progress,
            Consumer<Path> reads,
            BiFunction<ImportJob, ImportedMap, ImportedMap> joiner) {
        reads.accept(source);
        SourceFormat format = formatOf(source);
        Path rulesFile = ImportRules.fileFor(source);
        reads.accept(rulesFile);
        RuleMatcher rules = new RuleMatcher(ImportRules.read(rulesFile));
        try (ImportJob job = new ImportJob(
                source,
                mapName,
                new ImportBatch(null),
                new SolidLayers(solidLayers),
                rules,
                tileset,
                sink,
                progress,
                reads)) {
            ImportedMap map = joiner.apply(job, format.read(job));
            MapDefinition definition = job.finish(map);
            rules.reportUnmatched(job.warnings());
            return new ImportReport(
                    definition,
                    job.tileCount(),
                    MarkerObjects.countAuthored(map.objects()),
                    job.omitted().lines(),
                    job.warnings().lines(),
                    PlayNotes.of(job.play()));
        }
    }

    static SourceFormat formatOf(Path source) {
        if (!Files.exists(source)) {
            throw new FileException(source, "no such file or folder");
        }
        for (SourceFormat format : FORMATS) {
            if (format.recognises(source)) {
                return format;
            }
        }
        String known = FORMATS.stream().map(SourceFormat::description).collect(Collectors.joining("; "));
        throw new FileException(source, "it is not a kind of map that can be imported; Terrace imports " + known);
    }
}
