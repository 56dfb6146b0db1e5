package dev.terrace.generate.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.art.internal.BuiltInTerrain;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.generate.internal.scenery.IslandChunks;
import dev.terrace.world.ContentHash;
import dev.terrace.world.chunk.Chunk;
import dev.terrace.world.chunk.ChunkGenerator;
import dev.terrace.world.internal.ChunkCodec;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.internal.autotile.Autotiler;
import dev.terrace.world.internal.autotile.TileLabels;
import dev.terrace.world.map.Generation;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchipelagoTest {
    private final ChunkGenerator sea = Generators.of(new Generation("archipelago", 1, 42));

    /** Worlds store only their edits, so a change here would move their land. It needs a new version instead. */
    @Test
    void versionOneNeverChanges() {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(square(-10, -10, 20), square(ChunkPos.MIN, ChunkPos.MAX - 7, 8))
                .flatMap(List::stream)
                .forEach(pos -> all.writeBytes(ChunkCodec.encode(sea.generate(pos))));

        assertThat(ContentHash.of(all.toByteArray())).hasToString("44d60074988ca06f19968be6a57d8bd4");
    }

    @Test
    void orderAndThreadsMakeNoDifferenceButTheSeedDoes() {
        List<ChunkPos> places = square(2, -2, 6);
        Map<ChunkPos, Chunk> inOrder = places.stream().collect(Collectors.toMap(pos -> pos, sea::generate));
        Collections.shuffle(places, new Random(3));

        assertThat(places.parallelStream().collect(Collectors.toMap(pos -> pos, new Archipelago(42)::generate)))
                .isEqualTo(inOrder);
        assertThat(places.stream().collect(Collectors.toMap(pos -> pos, new Archipelago(43)::generate)))
                .isNotEqualTo(inOrder);
    }

    @Test
    void shoresMeetAcrossEveryBorder() {
        List<Autotiler> waters = BuiltInTerrain.sets().stream()
                .filter(set -> set.name().endsWith("water"))
                .map(Autotiler::new)
                .toList();
        Map<ChunkPos, Chunk> chunks = new HashMap<>();
        BiFunction<CellPos, Direction, Long> depth = (cell, corner) -> {
            List<Tile> floor = chunks.computeIfAbsent(cell.chunk(), sea::generate)
                    .get(MapDraft.FLOORS.id(), cell.indexInChunk())
                    .tiles();
            return IntStream.range(0, waters.size())
                    .filter(i -> floor.stream()
                            .anyMatch(tile -> TileLabels.get(waters.get(i).labelsOf(tile), corner) > 0))
                    .mapToLong(i -> i + 1)
                    .max()
                    .orElse(0);
        };
        for (int along = -320; along < 320; along++) {
            for (int border = -320; border < 320; border += ChunkPos.SIDE_CELLS) {
                for (CellPos cell : List.of(new CellPos(along, border, 0), new CellPos(border, along, 0))) {
                    assertThat(depth.apply(cell, Direction.NW))
                            .as("%s", cell)
                            .isEqualTo(depth.apply(cell.step(Direction.NW), Direction.SE));
                }
            }
        }
    }

    @Test
    void usesOnlyBuiltInTilesAndLeavesHomeAsOpenSea() {
        TileCatalog tiles = BuiltInArt.load().tiles();

        assertThat(square(2, 2, 12).stream()
                        .flatMap(pos -> sea.generate(pos).typeNames().stream())
                        .distinct())
                .contains("sand", "cobble", "oak", "ore")
                .allMatch(name -> tiles.find(name) != null);
        assertThat(square(-2, -2, 4)).allMatch(pos -> sea.generate(pos).equals(IslandChunks.openSea(pos.z())));
    }

    @Test
    void aWorldOfItStoresNothingAndStartsOnLand() {
        MemoryMap map = new MemoryMap();
        new Archipelago(-9).write("main", map);

        assertThat(map.chunkPositions(0)).isEmpty();
        assertThat(new Explorer(GeneratedMap.of(map)).onFoot(cell -> true)).hasSizeGreaterThan(400);
    }

    @Test
    void anUnknownGeneratorOrVersionIsRefused() {
        assertThatThrownBy(() -> Generators.of(new Generation("caves", 1, 0)))
                .hasMessage("the map needs the generator caves, but the only one built in is archipelago");
        assertThatThrownBy(() -> Generators.of(new Generation("archipelago", 2, 0)))
                .hasMessageContaining("needs version 2");
    }

    /** The ground and the roofs of so many chunks each way. */
    private static List<ChunkPos> square(int west, int north, int side) {
        return IntStream.range(0, 2 * side * side)
                .mapToObj(i -> new ChunkPos(west + i % side, north + i / side % side, i / side / side))
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
