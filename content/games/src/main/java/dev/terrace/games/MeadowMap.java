package dev.terrace.games;

import dev.terrace.world.chunk.CellChange;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A small meadow with trees around it: a map of tiles, built in code. */
public final class MeadowMap {
    private static final Layer FLOORS = Layer.of(0, "floors");
    private static final Layer DETAILS = Layer.of(1, "details");
    private static final Layer THINGS = Layer.of(2, "things").withDepth(Layer.Depth.WITH_ACTORS);
    private static final CellBox MEADOW = new CellBox(-16, -12, 15, 11);
    private static final List<String> GRASS = List.of("grass", "grass-1", "grass-2");
    private static final List<String> FLOWERS = List.of("flowers", "flowers-1", "flowers-2", "flowers-3");
    private static final List<String> TREES = List.of("oak", "oak-1", "pine", "pine-1", "bush", "cherry");

    private final Map<ChunkPos, List<CellChange>> chunks = new HashMap<>();
    private final SplittableRandom random = new SplittableRandom(1);

    private MeadowMap() {}

    /** {@code tiles} are the built-in ones, whose images the sink already has. */
    public static void writeTo(MapSink sink, TileCatalog tiles) {
        MeadowMap meadow = new MeadowMap();
        for (int y = MEADOW.minY(); y <= MEADOW.maxY(); y++) {
            for (int x = MEADOW.minX(); x <= MEADOW.maxX(); x++) {
                meadow.plant(new CellPos(x, y, 0));
            }
        }
        meadow.chunks.forEach((pos, cells) -> sink.putChunk(pos, Chunk.EMPTY.with(cells)));
        Level level = Level.of(0, Grid.of(32, 32), List.of(FLOORS, DETAILS, THINGS));
        sink.finish(MapDefinition.of("main", List.of(level), tiles, CellPos.ORIGIN), List.of());
    }

    private void plant(CellPos pos) {
        put(pos, FLOORS, GRASS);
        boolean nearEdge = !MEADOW.grownBy(-2).contains(pos.x(), pos.y());
        if (nearEdge && random.nextInt(3) == 0) {
            put(pos, THINGS, TREES);
        } else if (random.nextInt(14) == 0) {
            put(pos, DETAILS, FLOWERS);
        }
    }

    private void put(CellPos pos, Layer layer, List<String> choices) {
        TileStack stack = TileStack.of(choices.get(random.nextInt(choices.size())));
        chunks.computeIfAbsent(pos.chunk(), key -> new ArrayList<>())
                .add(new CellChange(layer.id(), pos.indexInChunk(), stack));
    }
}
