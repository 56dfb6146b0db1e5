package dev.terrace.generate.internal.island;

import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellBox;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Checks the result of each stage against what was asked for. A failure is a fault of the generator. */
record IslandChecker(IslandSpec spec) {
    void city(CellBox city) {
        Size size = new Size((int) city.widthCells(), (int) city.heightCells());
        require(size.equals(wanted().city()), IslandStage.CITY, () -> "the city is " + size);
        require(
                isOffTheEdge(city.minX() - wanted().buffer(), city.minY() - wanted().buffer())
                        && isOffTheEdge(city.maxX() + wanted().buffer(), city.maxY() + wanted().buffer()),
                IslandStage.CITY,
                () -> "the city has no room around it");
    }

    void tips(CellBox city, IslandCell west, IslandCell east) {
        require(
                west.x() <= city.minX() - wanted().buffer()
                        && east.x() >= city.maxX() + wanted().buffer()
                        && isOffTheEdge(west.x(), west.y())
                        && isOffTheEdge(east.x(), east.y()),
                IslandStage.TIPS,
                () -> "the tips at " + west + " and " + east + " are out of place");
    }

    void coast(ColumnArea land) {
        int length = land.east() - land.west() + 1;
        require(length == wanted().length(), IslandStage.COAST, () -> "the island's length is " + length);
        eachColumn(
                land.west(),
                land.east(),
                x -> isOffTheEdge(x, land.top(x)) && isOffTheEdge(x, land.bottom(x)),
                IslandStage.COAST,
                "touches the map's edge");
    }

    /** Each column is one run, so the land is one piece with no holes if each run meets the next. */
    void fill(CellBox city, ColumnArea land) {
        eachColumn(land.west(), land.east(), x -> land.top(x) <= land.bottom(x), IslandStage.FILL, "has no land");
        eachColumn(
                land.west() + 1,
                land.east(),
                x -> land.top(x) <= land.bottom(x - 1) && land.top(x - 1) <= land.bottom(x),
                IslandStage.FILL,
                "is cut off from the west");
        int buffer = wanted().buffer();
        eachColumn(
                city.minX() - buffer,
                city.maxX() + buffer,
                x -> land.contains(x, city.minY() - buffer) && land.contains(x, city.maxY() + buffer),
                IslandStage.FILL,
                "has ocean within the city's buffer");
    }

    /** Checks the resource sites. All land is connected to the city, so a site that is on land can be reached. */
    void sites(Island island) {
        Map<String, Integer> missing = new TreeMap<>(spec.resources());
        List<IslandCell> placed = new ArrayList<>();
        for (ResourceSite site : island.sites()) {
            IslandCell spot = site.spot();
            require(
                    island.land().contains(spot.x(), spot.y()) && !island.city().contains(spot.x(), spot.y()),
                    IslandStage.SITES,
                    () -> "the site at " + spot + " is not on open land");
            require(
                    placed.stream().allMatch(other -> other.distanceTo(spot) >= IslandDimensions.SITE_SPACING),
                    IslandStage.SITES,
                    () -> "the site at " + spot + " crowds another");
            placed.add(spot);
            missing.merge(site.kind(), -1, Integer::sum);
        }
        missing.forEach((kind, count) ->
                require(count == 0, IslandStage.SITES, () -> "the number of " + kind + " sites is wrong"));
    }

    private IslandDimensions wanted() {
        return spec.dimensions();
    }

    private boolean isOffTheEdge(int x, int y) {
        return x > 0
                && y > 0
                && x < wanted().map().width() - 1
                && y < wanted().map().height() - 1;
    }

    private void eachColumn(int west, int east, IntPredicate isSound, IslandStage stage, String fault) {
        OptionalInt faulty =
                IntStream.rangeClosed(west, east).filter(isSound.negate()).findFirst();
        require(faulty.isEmpty(), stage, () -> "column " + faulty.orElseThrow() + " " + fault);
    }

    private void require(boolean holds, IslandStage stage, Supplier<String> fault) {
        if (!holds) {
            throw new TerraceException("the island generator failed its own check at stage " + stage.word()
                    + " with seed " + spec.seed() + ": " + fault.get());
        }
    }
}
