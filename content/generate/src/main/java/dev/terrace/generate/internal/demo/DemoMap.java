package dev.terrace.generate.internal.demo;

import dev.terrace.art.internal.BuildingTemplate;
import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.art.internal.MapDraft;
import dev.terrace.generate.internal.Archipelago;
import dev.terrace.generate.internal.scenery.Land;
import dev.terrace.generate.internal.scenery.LandPainter;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.List;

/** The map that {@code terrace demo} shows. docs/demo-map.md lists its places and objects. */
public final class DemoMap {
    public static final String NAME = "main";

    private static final long SEA_SEED = 1;
    private static final CellPos SPAWN = new CellPos(-3, -2, 0);

    // A policy applies to a whole level, so each room with rules of its own gets its own level.
    private static final int CELLAR_Z = -1;
    private static final int TEMPLE_Z = -2;
    private static final int VAULT_Z = -3;
    private static final int LAMPLIGHT = 170;

    private record Lot(String building, int x, int y, String roof) {}

    private static final List<Lot> LOTS = List.of(
            new Lot("inn", -9, -13, "red-roof"),
            new Lot("temple", 5, -16, "green-roof"),
            new Lot("tower", -20, -15, "blue-roof"),
            new Lot("guildhall", 14, -15, "blue-roof"),
            new Lot("shop", -15, -6, "blue-roof"),
            new Lot("house", 14, -6, "red-roof"),
            new Lot("terrace-house", 10, 5, "blue-roof"),
            new Lot("cottage", -18, 5, "straw-roof"),
            new Lot("cottage", -23, -5, "red-roof"),
            new Lot("farmhouse", 11, 24, "straw-roof"));

    private DemoMap() {}

    /** Writes the map, with the images that it needs, and finishes the sink. Only its home island is stored. */
    public static void writeTo(MapSink sink) {
        BuiltInArt art = BuiltInArt.load();
        Archipelago sea = new Archipelago(SEA_SEED);
        HomeIsland island = new HomeIsland();
        MapDraft draft = new MapDraft(art.tiles());
        island.furnish(draft);
        LOTS.forEach(lot ->
                BuildingTemplate.load(lot.building()).stamp(draft, new CellPos(lot.x(), lot.y(), 0), lot.roof()));
        Ramparts.raiseFlags(draft);
        NamedObjects objects = new NamedObjects(draft.objects());
        Ramparts.addTo(objects);
        Landmarks.addTo(objects, sea.landingIn(1, 0), island.sites());

        MemoryMap map = new MemoryMap();
        art.images().values().forEach(map::putAsset);
        paint(island, map);
        map.set(draft.cells());
        map.finish(definition(art).withGeneration(sea.generation()), objects.all());
        map.copyTo(sink);
    }

    private static void paint(Land land, MapSink sink) {
        CellBox home = Archipelago.HOME;
        for (int y = home.minY(); y <= home.maxY(); y += ChunkPos.SIDE_CELLS) {
            for (int x = home.minX(); x <= home.maxX(); x += ChunkPos.SIDE_CELLS) {
                ChunkPos pos = ChunkPos.containing(x, y, 0);
                sink.putChunk(pos, LandPainter.paint(land, pos));
            }
        }
    }

    private static MapDefinition definition(BuiltInArt art) {
        Policy lamplit = Policy.DEFAULT.withAmbientLight(LAMPLIGHT);
        return OutdoorLevels.map(NAME, new Extent.Unbounded(), art, SPAWN)
                .withLevel(OutdoorLevels.level(0).withLinks(true, true))
                .withLevel(room(CELLAR_Z, Policy.DEFAULT.withFog(Fog.SIGHT).withAmbientLight(0))
                        .withLinks(true, false))
                .withLevel(room(TEMPLE_Z, lamplit.withNoFlight(true)))
                .withLevel(room(VAULT_Z, lamplit.withAdmittedOnly(true)));
    }

    /** A level that reaches only as far as its floor. */
    private static Level room(int z, Policy policy) {
        return OutdoorLevels.level(z).withExtent(new Extent.Painted()).withPolicy(policy);
    }
}
