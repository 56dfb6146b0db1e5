package dev.terrace.bench.internal.crowd;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.CrowdField;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.Write;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkLayer;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileStack;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Writes a workload as a Terrace world, in which each bot is a saved player. Only {@code max_players} differs from the
 * default settings.
 */
final class CrowdWorld {
    private static final String MAP = "main";
    private static final TileStack GRASS = TileStack.of("grass");
    private static final TileStack PILLAR = TileStack.of("pillar");
    private static final TileCatalog TYPES = new TileCatalog(
            List.of(TileType.of("grass", null, Traits.GROUND), TileType.of("pillar", null, Traits.WALL)));

    private CrowdWorld() {}

    static void write(Workload workload, WorldFolder world) throws IOException {
        write(workload, 1, world);
    }

    /** The same with several maps, each with a crowd of its own. */
    static void write(Workload workload, int maps, WorldFolder world) throws IOException {
        write(workload, maps, UnaryOperator.identity(), world);
    }

    /** The same with other rules than a map's defaults. */
    static void write(Workload workload, int maps, UnaryOperator<MapDefinition> rules, WorldFolder world)
            throws IOException {
        CrowdField field = workload.field();
        int[] starts = workload.starts();
        List<Write> players = new ArrayList<>();
        for (int i = 0; i < maps; i++) {
            String map = i == 0 ? MAP : MAP + i;
            world.putMap(sink -> writeMap(workload, map, rules, sink));
            for (int start : starts) {
                CellPos cell = new CellPos(field.x(start), field.y(start), 0);
                players.add(new Write.Player(ActorState.newcomer(BotContext.nameOf(players.size()), map, cell)));
            }
        }
        try (WorldStore store = world.open()) {
            store.commit(0, players);
        }
        Files.writeString(world.path().resolve("world.toml"), "max_players = " + players.size() + "\n");
    }

    private static void writeMap(Workload workload, String name, UnaryOperator<MapDefinition> rules, MapSink sink) {
        CrowdField field = workload.field();
        CellBox box = new CellBox(
                0,
                0,
                field.widthCells() + workload.beyondCells() - 1,
                field.heightCells() + workload.beyondCells() - 1);
        for (int y = 0; y <= box.maxY() >> ChunkPos.SHIFT; y++) {
            for (int x = 0; x <= box.maxX() >> ChunkPos.SHIFT; x++) {
                ChunkPos pos = new ChunkPos(x, y, 0);
                sink.putChunk(pos, new Chunk(List.of(ChunkLayer.of(0, index -> tileAt(field, pos.cell(index))))));
            }
        }
        Level level = Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "ground")))
                .withExtent(new Extent.Bounded(box))
                .withPolicy(Policy.DEFAULT.withFog(workload.fog()));
        sink.finish(rules.apply(MapDefinition.of(name, List.of(level), TYPES, new CellPos(0, 0, 0))), List.of());
    }

    private static TileStack tileAt(CrowdField field, CellPos cell) {
        return field.contains(cell.x(), cell.y()) && !field.isOpen(cell.x(), cell.y()) ? PILLAR : GRASS;
    }
}
