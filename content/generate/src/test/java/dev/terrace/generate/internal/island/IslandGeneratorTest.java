package dev.terrace.generate.internal.island;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.TerraceException;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IslandGeneratorTest {
    private static final IslandDimensions USUAL = new IslandDimensions(new Size(96, 72), new Size(12, 10), 76, 2);

    @Test
    void tenThousandSeedsKeepEveryGuarantee() {
        Random random = new Random(5);
        for (int i = 0; i < 10_000; i++) {
            IslandSpec spec = anySpec(random);
            assertThat(faultOf(IslandGenerator.generate(spec))).as("%s", spec).isNull();
        }
    }

    @Test
    void theLargestAndTheMostLopsidedMapsPassTheSelfCheck() {
        int most = IslandLimits.MAX_SIDE_CELLS;
        for (IslandDimensions dimensions : List.of(
                new IslandDimensions(new Size(most, most), new Size(1, 1), most - 2, 0),
                new IslandDimensions(new Size(most, 3), new Size(1, 1), most - 2, 0),
                new IslandDimensions(new Size(3, most), new Size(1, 1), 1, 0),
                new IslandDimensions(new Size(most, most), new Size(most - 6, most - 6), most - 2, 2))) {
            Island island = IslandGenerator.generate(new IslandSpec(Long.MIN_VALUE, dimensions, Map.of()));

            assertThat(island.land().east() - island.land().west() + 1).isEqualTo(dimensions.length());
        }
    }

    @Test
    void coastsDifferBetweenSeedsAndAreNotRuled() {
        Set<List<Integer>> shapes = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            ColumnArea land =
                    IslandGenerator.generate(IslandSpec.of(seed, USUAL)).land();
            List<Integer> slopes = IntStream.range(land.west(), land.east())
                    .mapToObj(x -> land.top(x + 1) - land.top(x))
                    .toList();

            assertThat(shapes.add(slopes)).isTrue();
            assertThat(Collections.indexOfSubList(slopes, Collections.nCopies(USUAL.length() / 3, 0)))
                    .as("seed %d", seed)
                    .isNegative();
        }
    }

    @Test
    void aFewSitesLieFarApart() {
        for (int seed = 0; seed < 200; seed++) {
            List<ResourceSite> sites =
                    IslandGenerator.generate(IslandSpec.of(seed, USUAL)).sites();

            assertThat(sites)
                    .extracting(ResourceSite::kind)
                    .containsExactly("ore", "stone", "wood", "ore", "stone", "wood");
            assertThat(sites)
                    .allMatch(site -> sites.stream()
                                    .filter(other -> other.spot().distanceTo(site.spot()) < 8)
                                    .count()
                            == 1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            64 | 48 | 10 | 8  | 63 | 2  | use a length from 14 to 62, or a size of at least 65x48
            64 | 48 | 10 | 8  | 13 | 2  | use a length from 14 to 62, or a city at most 9 wide
            64 | 48 | 10 | 8  | -1 | 2  | use a length from 14 to 62
            64 | 48 | 10 | 43 | 40 | 2  | use a size of at least 16x49, or a city of at most 58x42, or a buffer of at most 1
            64 | 48 | 10 | 8  | 40 | 30 | use a size of at least 72x70, or a buffer of at most 19
            64 | 48 | 0  | 8  | 40 | 2  | the city's width is 0, but must be from 1 to 16382
            64 | 48 | 10 | 8  | 40 | -1 | the buffer is -1, but must be from 0 to 8190
            """)
    void aRefusalNamesTheValuesThatFit(int w, int h, int cityW, int cityH, int length, int buffer, String ending) {
        assertThatThrownBy(() -> new IslandDimensions(new Size(w, h), new Size(cityW, cityH), length, buffer))
                .isInstanceOf(TerraceException.class)
                .hasMessageEndingWith(ending);
    }

    @Test
    void oneSiteTooManyIsRefused() {
        assertThatThrownBy(() -> new IslandSpec(1, USUAL, Map.of("gold", USUAL.siteCapacity(), "salt", 1)))
                .hasMessageEndingWith("use at most " + USUAL.siteCapacity() + " in all");
    }

    @Test
    void aFailedSelfCheckNamesTheStageAndTheSeed() {
        IslandSpec spec = IslandSpec.of(77, USUAL);
        Island island = IslandGenerator.generate(spec);
        IslandChecker check = new IslandChecker(spec);
        ColumnArea split = new ColumnArea(5, new int[] {3, 9}, new int[] {8, 12});
        Island sunk =
                new Island(spec, island.city(), island.land(), List.of(new ResourceSite("ore", new IslandCell(0, 0))));

        assertThatThrownBy(() -> check.coast(split))
                .hasMessageEndingWith("coast with seed 77: the island's length is 2");
        assertThatThrownBy(() -> check.fill(island.city(), split))
                .hasMessageEndingWith("stage fill with seed 77: column 6 is cut off from the west");
        assertThatThrownBy(() -> check.sites(sunk))
                .hasMessageEndingWith("stage sites with seed 77: the site at 0, 0 is not on open land");
    }

    /** Each measure is as tight as it may be in a third of the cases, and so is the number of sites. */
    private static IslandSpec anySpec(Random random) {
        int buffer = slack(random, 4);
        Size city = new Size(1 + slack(random, 20), 1 + slack(random, 20));
        int length = city.width() + 2 * buffer + slack(random, 56);
        Size map = new Size(length + 2 + slack(random, 16), city.height() + 2 * buffer + 2 + slack(random, 48));
        IslandDimensions dimensions = new IslandDimensions(map, city, length, buffer);
        int sites = dimensions.siteCapacity() - slack(random, dimensions.siteCapacity());
        return new IslandSpec(random.nextLong(), dimensions, Map.of("wood", sites / 2, "salt", sites - sites / 2));
    }

    private static int slack(Random random, int most) {
        return random.nextInt(3) == 0 ? 0 : random.nextInt(most + 1);
    }

    /** Judges the printed map by flooding it, and so shares nothing with the generator's own check. */
    private static String faultOf(Island island) {
        IslandDimensions wanted = island.spec().dimensions();
        int width = wanted.map().width();
        int height = wanted.map().height();
        TextMap textMap = island.textMap();
        StringBuilder rows = new StringBuilder();
        IntStream.range(0, height).forEach(y -> rows.append(textMap.row(y)));
        String map = rows.toString();
        int corner = map.indexOf('C');
        BitSet land = flood(map, width, corner);
        if (land.cardinality() + flood(map, width, 0).cardinality() != map.length()) {
            return "more than one piece, or a hole";
        }
        IntSummaryStatistics xs = land.stream().map(cell -> cell % width).summaryStatistics();
        if (xs.getMin() == 0
                || xs.getMax() == width - 1
                || land.nextSetBit(0) < width
                || land.length() > map.length() - width) {
            return "touches an edge";
        }
        if (xs.getMax() - xs.getMin() + 1 != wanted.length()) {
            return "wrong length";
        }
        Size city = wanted.city();
        for (int y = -wanted.buffer(); y < city.height() + wanted.buffer(); y++) {
            for (int x = -wanted.buffer(); x < city.width() + wanted.buffer(); x++) {
                boolean inCity = x >= 0 && y >= 0 && x < city.width() && y < city.height();
                if (map.charAt(corner + y * width + x) != (inCity ? 'C' : '.')) {
                    return "wrong city or buffer";
                }
            }
        }
        if (map.chars().filter(c -> c == 'C').count() != (long) city.width() * city.height()) {
            return "city too large";
        }
        long open = island.sites().stream()
                .map(ResourceSite::spot)
                .distinct()
                .filter(spot -> map.charAt(spot.y() * width + spot.x()) == '.')
                .count();
        return open
                        == island.spec().resources().values().stream()
                                .mapToInt(n -> n)
                                .sum()
                ? null
                : "wrong sites";
    }

    private static BitSet flood(String map, int width, int start) {
        BitSet seen = new BitSet();
        int[] queue = new int[map.length()];
        int[] steps = {1, -1, width, -width};
        queue[0] = start;
        seen.set(start);
        int end = 1;
        for (int i = 0; i < end; i++) {
            for (int step : steps) {
                int next = queue[i] + step;
                if (next >= 0
                        && next < map.length()
                        && !seen.get(next)
                        && (map.charAt(next) == '~') == (map.charAt(start) == '~')) {
                    seen.set(next);
                    queue[end++] = next;
                }
            }
        }
        return seen;
    }
}
