package dev.terrace.sim.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.sim.internal.cells.CellBitRows;
import dev.terrace.sim.internal.path.PathGrid;
import dev.terrace.sim.internal.sight.FieldOfView;
import dev.terrace.sim.internal.sight.Shadowcaster;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShadowcasterTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 24, 31})
    void itEqualsWalkingEachLineAndIsSymmetric(int radius) {
        Shadowcaster caster = new Shadowcaster(radius);
        for (int seed = 0; seed < 24; seed++) {
            Random random = new Random(seed);
            CellBitRows rows = noise(random, seed % 6 * 0.06);
            PathGrid.Spots opaque = (x, y) -> (rows.row(x >> 5, y, 0) >>> (x & 31) & 1) != 0;
            int eyeX = random.nextInt(-40, 40);
            int eyeY = random.nextInt(-40, 40);
            FieldOfView field = caster.cast(rows, eyeX, eyeY, 0);
            for (int dy = -radius - 1; dy <= radius + 1; dy++) {
                for (int dx = -radius - 1; dx <= radius + 1; dx++) {
                    boolean seen =
                            dx * dx + dy * dy <= radius * radius && LineOfSight.isClear(opaque, eyeX, eyeY, dx, dy);
                    assertThat(field.seesClear(eyeX + dx, eyeY + dy))
                            .as("seed %d, %d %d from the eye", seed, dx, dy)
                            .isEqualTo(seen);
                    if (random.nextInt(40) == 0) {
                        assertThat(caster.cast(rows, eyeX + dx, eyeY + dy, 0).seesClear(eyeX, eyeY))
                                .isEqualTo(seen);
                    }
                }
            }
        }
    }

    @Test
    void theWallsOfARoomAreSeenAndNothingBehindThem() {
        CellBitRows room = (chunkX, y, z) -> chunkX == 0 && y >= 1 && y <= 9 ? ~0b1111111110 : -1;
        FieldOfView field = new Shadowcaster(24).cast(room, 2, 3, 0);

        for (int y = -2; y <= 12; y++) {
            for (int x = -2; x <= 12; x++) {
                assertThat(field.sees(x, y)).as("%d %d", x, y).isEqualTo(x >= 0 && x <= 10 && y >= 0 && y <= 10);
            }
        }
    }

    private static CellBitRows noise(Random random, double density) {
        int[][] rows = new int[256][8];
        for (int[] row : rows) {
            for (int bit = 0; bit < 256; bit++) {
                row[bit >> 5] |= (random.nextDouble() < density ? 1 : 0) << (bit & 31);
            }
        }
        return (chunkX, y, z) -> rows[y & 255][chunkX & 7];
    }
}
