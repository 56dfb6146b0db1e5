package dev.terrace.formats.internal.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatchPrefetcherTest {
    @Test
    void resultsComeInOrderUntilTheConversionFails() {
        try (BatchPrefetcher<Integer, Integer> results =
                new BatchPrefetcher<>(List.of(1, 2, 3, 4, 0), n -> 12 / n, 2)) {
            assertThat(Stream.generate(results::next).limit(4)).containsExactly(12, 6, 4, 3);
            assertThatThrownBy(results::next).isInstanceOf(ArithmeticException.class);
        }
    }
}
