package dev.terrace.cluster.internal;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded custom data, with much of what JSON, UTF-8 or a database might change. */
final class RandomProperties {
    private static final List<String> TEXTS = List.of(
            "",
            "\0",
            "\uD83D",
            "\uDC80",
            "\uD83D\uDE00",
            "\uFFFF",
            "\"\\",
            "\\u0000",
            "is",
            "\0utf16:",
            "NaN",
            "\u2028");
    private static final double[] REALS = {
        -0.0, 1, 0x1p63, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.NEGATIVE_INFINITY
    };

    private final SplittableRandom random;

    RandomProperties(long seed) {
        random = new SplittableRandom(seed);
    }

    /** What is past Jackson's default limits on reading, or at the limit of depth. */
    static Map<String, Property> extremes() {
        Property deep = new Property.Whole(Long.MIN_VALUE);
        for (int depth = 0; depth < WorldLimits.MAX_DATA_DEPTH; depth++) {
            deep = new Property.Items(List.of(deep));
        }
        Map<String, Property> data = new HashMap<>(Map.of("k".repeat(50_001), deep));
        // Jackson hashes names with the multiplier 33, under which "Ab" and "BA" collide.
        for (int bits = 0; bits < 1024; bits++) {
            data.put(
                    Integer.toBinaryString(1024 + bits).replace("0", "Ab").replace("1", "BA"), new Property.Flag(true));
        }
        return data;
    }

    Map<String, Property> members(int count, int depth) {
        Map<String, Property> members = new HashMap<>();
        IntStream.range(0, count).forEach(i -> members.put(text(), property(depth)));
        return members;
    }

    private Property property(int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 7)) {
            case 0 -> new Property.Text(text());
            case 1 -> new Property.FilePath(text());
            case 2 -> new Property.Whole(random.nextLong() >> random.nextInt(Long.SIZE));
            case 3 -> new Property.Real(REALS[random.nextInt(REALS.length)]);
            case 4 -> new Property.Real(Double.longBitsToDouble(random.nextLong()));
            case 5 -> new Property.Group(text(), members(random.nextInt(4), depth - 1));
            default ->
                new Property.Items(
                        List.copyOf(members(random.nextInt(4), depth - 1).values()));
        };
    }

    private String text() {
        return TEXTS.get(random.nextInt(TEXTS.size()))
                + (random.nextBoolean() ? "" : String.valueOf((char) random.nextInt()))
                + TEXTS.get(random.nextInt(TEXTS.size()));
    }
}
