package dev.terrace.editor.internal.manage;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.editor.internal.EditorLimits;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.generate.internal.IslandMap;
import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.IslandGenerator;
import dev.terrace.generate.internal.island.IslandSpec;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;

/** Makes the maps that an editor can add to a world. Safe on any thread. */
public final class NewMaps {
    /** A map to upload, and the images that the world may lack. */
    public record Upload(String name, ByteString map, Collection<byte[]> images) {}

    private NewMaps() {}

    /** A map with the built-in tiles, and a patch of grass to start on. */
    public static Upload blank(String name, Extent extent) {
        return blank(name, extent, OutdoorLevels.level(0).grid().cell()).get();
    }

    /**
     * The same with cells of any size, to which the built-in tiles are scaled. It checks the size at once, throwing a
     * {@link TerraceException} if it does not fit, and returns the slow work.
     */
    public static Supplier<Upload> blank(String name, Extent extent, PixelSize cell) {
        ScaledTiles.checkCell(cell);
        Level level = Level.of(0, Grid.of(cell.widthPx(), cell.heightPx()), MapDraft.LAYERS)
                .withExtent(extent);
        return () -> blank(name, level, ScaledTiles.forCell(cell));
    }

    private static Upload blank(String name, Level level, ScaledTiles.Art art) {
        MemoryMap map = new MemoryMap();
        map.set(CellShapes.box(new CellBox(0, 0, 2, 2), 0).stream()
                .filter(cell -> !(level.extent() instanceof Extent.Bounded bounded)
                        || bounded.box().contains(cell.x(), cell.y()))
                .map(cell -> new Edit.Cell(cell, MapDraft.FLOORS.id(), TileStack.of("grass")))
                .toList());
        map.finish(MapDefinition.of(name, List.of(level), art.tiles(), CellPos.ORIGIN), List.of());
        return new Upload(name, MapCodec.toUpload(map), art.images());
    }

    /** An empty map with the grid, layers and tiles of another map of the world. */
    public static Upload like(String name, Extent extent, Level level, TileCatalog tiles) {
        MemoryMap map = new MemoryMap();
        List<Layer> layers = level.layers().stream()
                .map(layer -> layer.withImages(List.of()))
                .toList();
        map.finish(
                MapDefinition.of(
                        name, List.of(Level.of(0, level.grid(), layers).withExtent(extent)), tiles, CellPos.ORIGIN),
                List.of());
        return new Upload(name, MapCodec.toUpload(map), List.of());
    }

    /**
     * Checks an island's sizes at once, throwing a {@link TerraceException} if they do not fit, and returns the slow
     * work of generating it.
     */
    public static Supplier<Upload> island(String name, long seed, Size size, Size city) {
        WorldLimits.checkRange(
                "the island map's longer side",
                Math.max(size.width(), size.height()),
                1,
                EditorLimits.MAX_ISLAND_SIDE_CELLS);
        int buffer = IslandDimensions.DEFAULT_BUFFER;
        IslandDimensions dimensions =
                new IslandDimensions(size, city, IslandDimensions.usualLength(size, city, buffer), buffer);
        IslandSpec spec = IslandSpec.of(seed, dimensions);
        return () -> {
            MemoryMap map = new MemoryMap();
            IslandMap.write(IslandGenerator.generate(spec, (stage, textMap) -> {}), name, map, share -> {});
            return new Upload(
                    name, MapCodec.toUpload(map), BuiltInArt.load().images().values());
        };
    }
}
