package dev.terrace.generate.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.generate.internal.island.Island;
import dev.terrace.generate.internal.island.IslandDimensions;
import dev.terrace.generate.internal.island.IslandGenerator;
import dev.terrace.generate.internal.island.IslandSpec;
import dev.terrace.generate.internal.island.Size;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.space.CellPos;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IslandMapTest {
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
