package dev.terrace.cli.internal.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.render.internal.view.ViewMode;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs the fuzzer's targets without Jazzer, on seeded changes. {@code -Dterrace.mutations=N} is for each target. */
class FuzzTest {
    private static final int MUTATIONS = Integer.getInteger("terrace.mutations", 25);
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final List<String> EXTREMES = List.of(
            "0",
            "-1",
            "1",
            "3",
            "255",
            "65536",
            "16777216",
            "1073741823",
            "2147483647",
            "-2147483648",
            "4294967295",
            "9223372036854775807",
            "1e308",
            "-1e308",
            "1e-300",
            "0.5",
            "NaN",
            "null",
            "[]",
            "");

    @Test
    void changedSeedsAreTakenOrRefusedAsDocumented() throws IOException {
        Map<String, String> findings = new TreeMap<>();
        for (int i = 0; i < Fuzz.TARGETS.size(); i++) {
            Target target = Fuzz.TARGETS.get(i);
            List<byte[]> seeds = target.seeds();
            SplittableRandom random = new SplittableRandom(i);
            for (int n = 0; n < MUTATIONS; n++) {
                byte[] input = seeds.get(random.nextInt(seeds.size()));
                for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
                    input = changed(input, random);
                }
                try {
                    target.run(input);
                } catch (RuntimeException | AssertionError e) {
                    findings.putIfAbsent(
                            "target " + i + ": " + e.getClass() + " at "
                                    + Stream.of(e.getStackTrace()).limit(5).toList(),
                            e.getMessage() + " on " + Base64.getEncoder().encodeToString(input));
                }
            }
        }
        assertThat(findings).isEmpty();
    }

    @Test
    void theClientsSeedsReachThePaintersAndTheEditor() {
        ClientTarget target = (ClientTarget) Fuzz.TARGETS.get(1);
        List<byte[]> seeds = target.seeds();

        target.play(seeds.get(seeds.size() - 1), screen -> {
            assertThat(screen.editor().isReady()).isTrue();
            for (ViewMode view : ViewMode.values()) {
                assertThat(screen.paint(view).drawList().size()).isPositive();
            }
        });
    }

    private static byte[] changed(byte[] input, SplittableRandom random) {
        String text = new String(input, ISO_8859_1);
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        if (text.indexOf(0) < 0 && !numbers.isEmpty() && random.nextInt(4) > 0) {
            MatchResult number = numbers.get(random.nextInt(numbers.size()));
            String extreme = EXTREMES.get(random.nextInt(EXTREMES.size()));
            return (text.substring(0, number.start()) + extreme + text.substring(number.end())).getBytes(ISO_8859_1);
        }
        byte[] copy = input.clone();
        copy[random.nextInt(copy.length)] ^=
                (byte) (random.nextBoolean() ? 1 << random.nextInt(Byte.SIZE) : random.nextInt());
        return copy;
    }
}
