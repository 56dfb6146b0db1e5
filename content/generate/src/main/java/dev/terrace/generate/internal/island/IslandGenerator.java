package dev.terrace.generate.internal.island;

import dev.terrace.world.space.CellBox;
import java.util.List;
import java.util.function.BiConsumer;

/** Makes an island in one pass. Its guarantees hold by construction, and are then checked. Safe on any thread. */
public final class IslandGenerator {
    private IslandGenerator() {}

    public static Island generate(IslandSpec spec) {
        return generate(spec, (stage, textMap) -> {});
    }

    /**
     * Makes an island, and passes a picture of the map to {@code stages} after each stage, until one fails its check.
     */
    public static Island generate(IslandSpec spec, BiConsumer<IslandStage, TextMap> stages) {
        IslandChecker check = new IslandChecker(spec);
        TextMap ocean = TextMap.ocean(spec.dimensions().map());
        stages.accept(IslandStage.OCEAN, ocean);

        IslandLayout layout = IslandLayout.of(spec);
        CellBox city = layout.city();
        check.city(city);
        stages.accept(IslandStage.CITY, ocean.withCity(city));
        check.tips(city, layout.westTip(), layout.eastTip());
        TextMap tips = ocean.withCity(city).withMarks(List.of(layout.westTip(), layout.eastTip()), TextMap.TIP);
        stages.accept(IslandStage.TIPS, tips);

        Coast north = new Coast(spec, layout, Coast.NORTH);
        Coast south = new Coast(spec, layout, Coast.SOUTH);
        stages.accept(
                IslandStage.VERTICES,
                tips.withMarks(north.vertices(), TextMap.VERTEX).withMarks(south.vertices(), TextMap.VERTEX));

        ColumnArea land = between(north.interpolate(), south.interpolate(), layout, spec.dimensions());
        check.coast(land);
        stages.accept(IslandStage.COAST, ocean.withCoast(land).withCity(city));
        stages.accept(IslandStage.FILL, ocean.withLand(land).withCity(city));
        check.fill(city, land);

        Island island = new Island(spec, city, land, SitePlacer.place(spec, city, land));
        check.sites(island);
        List<IslandCell> sites = island.sites().stream().map(ResourceSite::spot).toList();
        stages.accept(IslandStage.SITES, island.textMap().withMarks(sites, TextMap.SITE));
        return island;
    }

    /** The land between two coasts, widened wherever it would miss the spine or the core, or be too thin. */
    private static ColumnArea between(int[] tops, int[] bottoms, IslandLayout layout, IslandDimensions dimensions) {
        CellBox core = layout.core();
        for (int column = 0; column < tops.length; column++) {
            int x = layout.westTip().x() + column;
            // Including the next column's spine makes sure that the two columns touch.
            int here = (int) Math.round(layout.spine(x));
            int next = (int) Math.round(layout.spine(x + 1));
            boolean inCore = core.contains(x, core.minY());
            int top = Math.min(Math.min(tops[column], inCore ? core.minY() : here), Math.min(here, next));
            int bottom = Math.max(Math.max(bottoms[column], inCore ? core.maxY() : here), Math.max(here, next));
            int thickness = Math.max(bottom - top + 1, dimensions.leastThickness(column));
            int centred = top - (thickness - (bottom - top + 1)) / 2;
            tops[column] = Math.max(
                    layout.bounds().minY(), Math.min(centred, layout.bounds().maxY() + 1 - thickness));
            bottoms[column] = tops[column] + thickness - 1;
        }
        return new ColumnArea(layout.westTip().x(), tops, bottoms);
    }
}
