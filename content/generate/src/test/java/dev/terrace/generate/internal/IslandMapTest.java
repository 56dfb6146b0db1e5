package dev.terrace.generate.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.generate.IslandOptions;
import dev.terrace.generate.Islands;
import dev.terrace.generate.internal.island.Island;
import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.IslandGenerator;
import dev.terrace.generate.internal.island.IslandSpec;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IslandMapTest {
    @Test
    void addedSeaReachesTheNewEdgesAndLeavesTheIslandAsItWas() {
        IslandOptions options = IslandOptions.of(7).withSize(40, 36).withCity(9, 9);
        MapSource plain = Islands.generator(options).get();
        MemoryMap wide = (MemoryMap) Islands.generator(options.withSea(40)).get();
        Explorer explorer = new Explorer(wide);

        assertThat(wide.objects()).isEqualTo(plain.objects());
        assertThat(wide.chunk(ChunkPos.containing(0, 0, 0))).isEqualTo(plain.chunk(ChunkPos.containing(0, 0, 0)));
        assertThat(wide.definition().levels())
                .extracting(Level::extent)
                .containsOnly(new Extent.Bounded(new CellBox(-40, -40, 79, 75)));
        assertThat(List.of(new CellPos(-40, -40, 0), new CellPos(-1, 20, 0), new CellPos(79, 75, 0)))
                .allMatch(cell -> CellFlags.isPassable(explorer.flags(cell)) && !explorer.isWalkable(cell));
        assertThat(wide.chunkPositions(0)).hasSize(25);
        assertThatThrownBy(() -> Islands.generator(options.withSea(-1)))
                .hasMessageContaining("the sea round an island");
    }

    @Test
    void allFreeLandAndEverySiteCanBeWalkedToFromTheSpawn() {
        Random random = new Random(2);
        for (int seed = 0; seed < 40; seed++) {
            Size city = new Size(random.nextInt(1, 32), random.nextInt(1, 32));
            int buffer = seed % 3;
            int length = city.width() + 2 * buffer + random.nextInt(40);
            Size size = new Size(length + 2, city.height() + 2 * buffer + 2 + random.nextInt(40));
            IslandDimensions dimensions = new IslandDimensions(size, city, length, buffer);
            Island island = IslandGenerator.generate(
                    seed % 2 == 0
                            ? IslandSpec.of(seed, dimensions)
                            : new IslandSpec(seed, dimensions, Map.of("salt", dimensions.siteCapacity())));
            MemoryMap map = new MemoryMap();
            IslandMap.write(island, "main", map, share -> {});
            Explorer explorer = new Explorer(map);
            Set<CellPos> reached = explorer.onFoot(cell -> true);

            assertThat(explorer.isWalkable(map.definition().spawn())).isTrue();
            assertThat(map.objects())
                    .filteredOn(object -> object.kind().equals(IslandMap.CITY))
                    .extracting(object -> object.placement().cells())
                    .containsExactly(island.city());
            assertThat(map.objects())
                    .filteredOn(object -> object.properties().containsKey("resource"))
                    .hasSameSizeAs(island.sites())
                    .allMatch(site -> reached.contains(Explorer.cellOf(site)));
            assertThat(IntStream.range(0, size.width() * size.height())
                            .mapToObj(i -> new CellPos(i % size.width(), i / size.width(), 0))
                            .filter(cell -> island.land().contains(cell.x(), cell.y())
                                    && !island.city().contains(cell.x(), cell.y()))
                            .filter(cell -> CellFlags.isPassable(explorer.flags(cell))))
                    .as("%s", island.spec())
                    .allMatch(reached::contains);
        }
    }
}
