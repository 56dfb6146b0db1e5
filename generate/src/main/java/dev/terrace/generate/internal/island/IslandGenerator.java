package dev.terrace.generate.internal.island;

import dev.terrace.world.space.CellBox;
import java.util.List;
import java.util.function.BiConsumer;

/** Makes an island in one pass. Its guarantees hold by construction, and are then checked. Safe on any thread. */
public final class IslandGenerator {
    private IslandGenerator() {}

    public static Island generate(IslandSpec spec) {
        return generate(spec, (stage, sketch) -> {});
    }

    /** Also shows the map after each stage, up to one that fails. */
    public static Island generate(IslandSpec spec, BiConsumer<Stage, Sketch> stages) {
        SelfCheck check = new SelfCheck(spec);
        Sketch ocean = Sketch.ocean(spec.dimensions().map());
        stages.accept(Stage.OCEAN, ocean);

        Frame frame = Frame.of(spec);
        CellBox city = frame.city();
        check.city(city);
        stages.accept(Stage.CITY, ocean.withCity(city));
        check.tips(city, frame.westTip(), frame.eastTip());
        Sketch tips = ocean.withCity(city).withMarks(List.of(frame.westTip(), frame.eastTip()), Sketch.TIP);
        stages.accept(Stage.TIPS, tips);

        Coast north = new Coast(spec, frame, Coast.NORTH);
        Coast south = new Coast(spec, frame, Coast.SOUTH);
        stages.accept(
                Stage.VERTICES,
                tips.withMarks(north.vertices(), Sketch.VERTEX).withMarks(south.vertices(), Sketch.VERTEX));

        Columns land = between(north.interpolate(), south.interpolate(), frame, spec.dimensions());
        check.coast(land);
        stages.accept(Stage.COAST, ocean.withCoast(land).withCity(city));
        stages.accept(Stage.FILL, ocean.withLand(land).withCity(city));
        check.fill(city, land);

        Island island = new Island(spec, city, land, Sites.place(spec, city, land));
        check.sites(island);
        List<Spot> sites = island.sites().stream().map(Site::spot).toList();
        stages.accept(Stage.SITES, island.sketch().withMarks(sites, Sketch.SITE));
        return island;
    }

    /** The land between two coasts, widened wherever it would miss the spine or the core, or be too thin. */
    private static Columns between(int[] tops, int[] bottoms, Frame frame, Dimensions dimensions) {
        CellBox core = frame.core();
        for (int column = 0; column < tops.length; column++) {
            int x = frame.westTip().x() + column;
            // Taking in the next column's spine too makes the two columns touch.
            int here = (int) Math.round(frame.spine(x));
            int next = (int) Math.round(frame.spine(x + 1));
            boolean inCore = core.contains(x, core.minY());
            int top = Math.min(Math.min(tops[column], inCore ? core.minY() : here), Math.min(here, next));
            int bottom = Math.max(Math.max(bottoms[column], inCore ? core.maxY() : here), Math.max(here, next));
            int thickness = Math.max(bottom - top + 1, dimensions.leastThickness(column));
            int centred = top - (thickness - (bottom - top + 1)) / 2;
            tops[column] = Math.max(
                    frame.bounds().minY(), Math.min(centred, frame.bounds().maxY() + 1 - thickness));
            bottoms[column] = tops[column] + thickness - 1;
        }
        return new Columns(frame.westTip().x(), tops, bottoms);
    }
}
