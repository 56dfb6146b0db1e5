package dev.terrace.formats.internal.chunks;

import dev.terrace.formats.internal.cells.CellStore;
import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.output.FolderUpdate;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.formats.internal.source.SourceFiles;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes one level as a chunk folder. The format has one layer, so each cell keeps only its topmost visible tile. */
public final class ChunkFolderExport {
    private final MapSource map;
    private final Level level;
    private final ReportNotes omitted;
    private final List<Layer> shownLayers;

    public ChunkFolderExport(MapSource map, Level level, ReportNotes omitted) {
        this.map = map;
        this.level = level;
        this.omitted = omitted;
        shownLayers = level.layers().stream()
                .filter(layer -> layer.visible() && !layer.solid())
                .toList();
    }

    /**
     * Writes the folder, and returns the number of chunk files. Nothing is written unless the whole level fits the
     * format.
     *
     * @param overwrite whether chunk files and a sheet that are in the folder may be changed or removed
     */
    public int writeTo(Path folder, boolean overwrite) {
        noteWhatTheFormatLacks();
        List<ChunkPos> positions = map.chunkPositions(level.z());
        Set<String> shown = new LinkedHashSet<>();
        positions.forEach(
                pos -> topTypes(pos).stream().filter(name -> !name.isEmpty()).forEach(shown::add));
        SheetValues values = new SheetValues(map, shown, omitted);
        try (CellStore store = new CellStore();
                FolderUpdate update = new FolderUpdate(folder)) {
            SourceGrid grid = store.newGrid();
            Set<ChunkFile> files = new LinkedHashSet<>();
            positions.forEach(pos -> copy(pos, values, grid, files));
            files.forEach(file -> update.stage(file.name(), file.bytesFrom(grid)));
            update.stage(ChunkFile.SHEET_NAME, values.sheetPng());
            update.commit(
                    overwrite,
                    SourceFiles.list(folder).stream()
                            .filter(file -> isObsolete(file, update.names()))
                            .toList());
            return files.size();
        }
    }

    /**
     * Whether an existing file must be removed. A chunk file of zeros means the same as no file, so it may stay unless
     * a new file is for the same chunk.
     */
    private static boolean isObsolete(Path file, Set<String> written) {
        ChunkFile chunk = ChunkFile.named(file);
        if (chunk == null || written.contains(SourceFiles.name(file))) {
            return false;
        }
        try {
            return written.contains(chunk.name())
                    || !Files.isRegularFile(file)
                    || Files.size(file) != ChunkFile.BYTES
                    || !Arrays.equals(Files.readAllBytes(file), new byte[ChunkFile.BYTES]);
        } catch (IOException e) {
            throw FileException.of(file, e);
        }
    }

    private void copy(ChunkPos pos, SheetValues values, SourceGrid grid, Set<ChunkFile> files) {
        List<String> types = topTypes(pos);
        for (int cell = 0; cell < ChunkPos.CELLS; cell++) {
            int value = values.of(types.get(cell));
            if (value != 0) {
                CellPos at = pos.cell(cell);
                grid.set(at.x(), at.y(), value);
                files.add(ChunkFile.containing(at.x(), at.y()));
            }
        }
    }

    /** The name of the topmost visible tile in each cell of a chunk, or an empty string where there is none. */
    private List<String> topTypes(ChunkPos pos) {
        Chunk chunk = map.chunk(pos);
        List<String> types = new ArrayList<>(Collections.nCopies(ChunkPos.CELLS, ""));
        for (Layer layer : shownLayers) {
            ChunkLayer tiles = chunk.layer(layer.id());
            for (int cell = 0; tiles != null && cell < ChunkPos.CELLS; cell++) {
                for (Tile tile : tiles.get(cell).tiles()) {
                    if (!types.set(cell, tile.type()).isEmpty()) {
                        omitted.add("tiles that lie under another, since the format has one layer");
                    }
                    if (!tile.equals(Tile.of(tile.type()))) {
                        omitted.add("flips, offsets and alpha of placed tiles");
                    }
                }
            }
        }
        return types;
    }

    private void noteWhatTheFormatLacks() {
        for (Layer layer : level.layers()) {
            if (!shownLayers.contains(layer)) {
                omitted.add("collision layers and hidden layers", SourceNames.quote(layer.name()));
            } else if (!layer.style().equals(Layer.Style.PLAIN) || layer.depth() != Layer.Depth.BELOW_ACTORS) {
                omitted.add("offsets, colours and depths of layers", SourceNames.quote(layer.name()));
            }
        }
        if (!level.grid().cell().equals(ChunkFile.TILE)) {
            omitted.add("the size of cells, which become 32 x 32 pixels");
        }
        if (!(level.extent() instanceof Extent.Unbounded)) {
            omitted.add("the level's bounds");
        }
        map.definition().levels().stream()
                .filter(other -> other.z() != level.z())
                .forEach(other -> omitted.add("other levels", String.valueOf(other.z())));
        map.objects().forEach(object -> omitted.add("objects", String.valueOf(object.id())));
    }
}
