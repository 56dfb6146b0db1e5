package dev.terrace.formats.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellStoreTest {
    @Test
    void cellsSurviveTheScratchFile() {
        Random random = new Random(1);
        int[][] layers = {
            random.ints(150 * 70).toArray(), random.ints(150 * 70, 0, 2).toArray()
        };
        try (CellStore store = new CellStore(2)) {
            List<SourceGrid> grids = List.of(store.newGrid(), store.newGrid());
            for (int layer = 0; layer < layers.length; layer++) {
                grids.get(layer).region(-33, -1, 150, 70).add(layers[layer], layers[layer].length);
            }

            for (int layer = 0; layer < layers.length; layer++) {
                SourceGrid grid = grids.get(layer);
                assertThat(IntStream.range(0, 150 * 70)
                                .map(i -> grid.get(i % 150 - 33, i / 150 - 1))
                                .toArray())
                        .isEqualTo(layers[layer]);
                assertThat(grid.get(-34, 0)).isZero();
            }
        }
    }

    @Test
    void emptyCellsTakeNoRoom() {
        try (CellStore store = new CellStore()) {
            SourceGrid grid = store.newGrid();
            grid.region(0, 0, 100, 100).add(new int[10_000], 10_000);

            assertThat(grid.chunkKeys().size()).isZero();
        }
    }
}
