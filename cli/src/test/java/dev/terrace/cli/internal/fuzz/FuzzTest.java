package dev.terrace.cli.internal.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Keeps the fuzzer's targets working, and holds what it has found. */
class FuzzTest {
    @Test
    void everyTargetTakesItsSeedsWholeAndCutShort() throws IOException {
        for (Target target : Fuzz.TARGETS) {
            List<byte[]> seeds = target.seeds();
            assertThat(seeds).isNotEmpty();
            for (byte[] seed : seeds) {
                target.run(seed);
                target.run(Arrays.copyOf(seed, seed.length / 2));
            }
        }
    }
}
