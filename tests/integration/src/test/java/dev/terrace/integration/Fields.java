package dev.terrace.integration;

import dev.terrace.scenario.internal.stepped.SteppedWorld;
import dev.terrace.server.game.Game;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Open ground whose tiles are random, so that its chunks are all different and compress little. */
final class Fields {
    static final int KINDS = 8;
    static final Layer GROUND = Layer.of(0, "ground");

    private Fields() {}

    /** From -reach to reach - 1 chunks on both axes, with the spawn in the middle of chunk 0, 0. */
    static MemoryMap map(String name, int reachChunks, long seed) {
        MemoryMap map = new MemoryMap();
        SplittableRandom random = new SplittableRandom(seed);
        byte[] image = new byte[3000];
        random.nextBytes(image);
        Picture picture = Picture.still(map.putAsset(image), 0, 0, 32, 32);
        List<TileStack> stacks =
                IntStream.range(0, KINDS).mapToObj(Fields::grass).toList();
        for (int y = -reachChunks; y < reachChunks; y++) {
            for (int x = -reachChunks; x < reachChunks; x++) {
                ChunkLayer layer = ChunkLayer.of(GROUND.id(), cell -> stacks.get(random.nextInt(KINDS)));
                map.putChunk(new ChunkPos(x, y, 0), new Chunk(List.of(layer)));
            }
        }
        TileCatalog tiles = new TileCatalog(IntStream.range(0, KINDS)
                .mapToObj(kind -> TileType.of("grass" + kind, picture, Traits.GROUND))
                .toList());
        Level level = Level.of(0, Grid.of(32, 32), List.of(GROUND));
        map.finish(MapDefinition.of(name, List.of(level), tiles, new CellPos(16, 16, 0)), List.of());
        return map;
    }

    static WorldFolder folder(Path path, MemoryMap... maps) {
        WorldFolder folder = new WorldFolder(path);
        Stream.of(maps).forEach(map -> folder.putMap(map::copyTo));
        return folder;
    }

    static SteppedWorld world(Path path, int reachChunks) {
        return new SteppedWorld(folder(path, map("main", reachChunks, 1)), Game.NONE);
    }

    static TileStack grass(int kind) {
        return TileStack.of("grass" + kind);
    }

    /** An edit that is sure to change the cell, as no generated cell has two tiles. */
    static Edit mark(int x, int y) {
        return Edit.setCell(new CellPos(x, y, 0), GROUND.id(), grass(0).plus(Tile.of("grass1")));
    }
}
