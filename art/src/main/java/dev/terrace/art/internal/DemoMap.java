package dev.terrace.art.internal;

import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.stream.IntStream;

/** The island village that {@code terrace demo} shows. */
public final class DemoMap {
    public static final String NAME = "main";

    private static final CellBox SEA = new CellBox(-48, -48, 47, 47);
    private static final CellPos PLAN_CORNER = new CellPos(-36, -32, 0);
    private static final CellPos SPAWN = new CellPos(-3, -2, 0);
    private static final int CELLAR_Z = -1;
    private static final int TOP_Z = 3;

    private record Site(String building, int x, int y, String roof) {}

    private static final List<Site> SITES = List.of(
            new Site("inn", -9, -13, "red-roof"),
            new Site("temple", 5, -16, "green-roof"),
            new Site("tower", -20, -15, "blue-roof"),
            new Site("shop", -15, -6, "blue-roof"),
            new Site("house", 14, -6, "red-roof"),
            new Site("terrace-house", 10, 5, "blue-roof"),
            new Site("cottage", -18, 5, "straw-roof"),
            new Site("cottage", 5, 13, "red-roof"));

    private DemoMap() {}

    /** Writes the map, with the images that it needs, and finishes the sink. */
    public static void writeTo(MapSink sink) {
        BuiltInArt art = BuiltInArt.load();
        Draft draft = new Draft(art.tiles());
        new Landscape(new Plan(Resources.lines("village.txt"))).stamp(draft, PLAN_CORNER, SEA);
        for (Site site : SITES) {
            Building.load(site.building()).stamp(draft, new CellPos(site.x(), site.y(), 0), site.roof());
        }
        List<Level> levels =
                IntStream.rangeClosed(CELLAR_Z, TOP_Z).mapToObj(DemoMap::level).toList();

        MemoryMap map = new MemoryMap();
        art.images().values().forEach(map::putAsset);
        map.set(draft.cells());
        map.finish(MapDefinition.of(NAME, levels, art.tiles(), SPAWN).withCeiling(TOP_Z), draft.objects());
        map.copyTo(sink);
    }

    private static Level level(int z) {
        Level level = Level.of(z, Grid.of(BuiltInArt.CELL_PX, BuiltInArt.CELL_PX), Draft.LAYERS)
                .withLinks(z < TOP_Z, z > CELLAR_Z);
        if (z == CELLAR_Z) {
            return level.withExtent(new Extent.Painted())
                    .withPolicy(Policy.DEFAULT.withFog(Fog.SIGHT).withAmbientLight(0));
        }
        return level.withExtent(new Extent.Bounded(SEA));
    }
}
