package dev.terrace.formats.internal.chunks;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.image.SheetLayout;
import dev.terrace.formats.internal.job.ImportJob;
import dev.terrace.formats.internal.job.ImportedMap;
import dev.terrace.formats.internal.job.LayerCells;
import dev.terrace.formats.internal.job.SourceFormat;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FormatLimits;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Imports a chunk folder as one unbounded level, in which every tile is ground. */
public final class ChunkFolderFormat implements SourceFormat {
    private static final String LAYER_NAME = "tiles";
    private static final String TYPE_PREFIX = "tileset/";

    @Override
    public String description() {
        return "folders of x,y.chunk files";
    }

    @Override
    public boolean recognises(Path source) {
        return Files.isDirectory(source)
                && SourceFiles.list(source).stream().anyMatch(file -> ChunkFile.named(file) != null);
    }

    @Override
    public ImportedMap read(ImportJob job) {
        job.solidLayers().checkAllAmong(job.source(), List.of(LAYER_NAME));
        Path sheetFile = sheetFileOf(job);
        SheetLayout sheet = ChunkFile.sheetOf(job.images().store(sheetFile, OptionalInt.empty()));
        if (sheet.frame(0) == null) {
            throw new FileException(sheetFile, "the image is smaller than one tile of 32 x 32 pixels");
        }
        SourceGrid grid = readCells(job, sheetFile);
        Map<Integer, TileType> types = new TreeMap<>();
        Map<String, TileType> placed = new HashMap<>();
        Layer layer = Layer.of(0, LAYER_NAME).withSolid(job.solidLayers().isRequested(LAYER_NAME));
        Level level = Level.of(0, new Grid(ChunkFile.TILE, Grid.DrawOrder.RIGHT_DOWN), List.of(layer));
        IntFunction<TileStack> meaning = value -> {
            TileType type = types.computeIfAbsent(value - 1, index -> typeOf(sheet, index));
            placed.put(type.name(), type);
            return TileStack.of(type.name());
        };
        job.writeLevel(level, List.of(new LayerCells(layer.id(), grid, meaning)), placed::get);
        return new ImportedMap(List.of(level), catalog(sheet, types, job), List.of());
    }

    private static Path sheetFileOf(ImportJob job) {
        Path given = job.tileset();
        if (given != null && !Files.isRegularFile(given)) {
            throw new FileException(given, "no such image file");
        }
        Path file = given != null ? given : job.files().find(job.source().resolve("any"), ChunkFile.SHEET_NAME);
        if (file == null) {
            throw new FileException(
                    job.source(), "its " + ChunkFile.SHEET_NAME + " is missing; name the sheet with --tileset");
        }
        return file;
    }

    private static SourceGrid readCells(ImportJob job, Path sheetFile) {
        SourceGrid grid = job.cells().newGrid();
        Map<ChunkFile, Path> files =
                new TreeMap<>(Comparator.comparingLong(ChunkFile::y).thenComparingLong(ChunkFile::x));
        for (Path file : SourceFiles.list(job.source())) {
            ChunkFile chunk = ChunkFile.named(file);
            Path twin = chunk == null ? null : files.put(chunk, file);
            if (twin != null) {
                throw new FileException(file, "it is the same chunk as " + SourceFiles.name(twin));
            }
            if (chunk == null && !Objects.equals(file.getFileName(), sheetFile.getFileName())) {
                job.omitted().add("files that are not named x,y.chunk", SourceNames.quote(SourceFiles.name(file)));
            }
        }
        int done = 0;
        for (Map.Entry<ChunkFile, Path> entry : files.entrySet()) {
            job.willRead(entry.getValue());
            entry.getKey().read(entry.getValue(), grid);
            job.haveRead((double) ++done / files.size());
        }
        return grid;
    }

    private static TileCatalog catalog(SheetLayout sheet, Map<Integer, TileType> types, ImportJob job) {
        types.forEach((index, type) -> {
            if (type.picture() == null) {
                job.warnings()
                        .add(
                                "values beyond the sheet's " + sheet.tileCount() + " tiles are kept with no picture",
                                String.valueOf(index + 1));
            }
        });
        if (sheet.tileCount() > FormatLimits.MAX_SPARE_TILE_TYPES) {
            job.omitted()
                    .add("tiles that the map does not place, after the first " + FormatLimits.MAX_SPARE_TILE_TYPES);
        }
        for (int index = 0; index < Math.min(sheet.tileCount(), FormatLimits.MAX_SPARE_TILE_TYPES); index++) {
            types.putIfAbsent(index, typeOf(sheet, index));
        }
        return new TileCatalog(List.copyOf(types.values()));
    }

    private static TileType typeOf(SheetLayout sheet, int index) {
        Frame frame = sheet.frame(index);
        Picture picture = frame == null ? null : new Picture(List.of(frame), 0, 0, false);
        return TileType.of(TYPE_PREFIX + sheet.place(index), picture, Traits.GROUND);
    }
}
