package dev.terrace.generate.internal.demo;

import dev.terrace.art.internal.Autotile;
import dev.terrace.generate.internal.island.ResourceSite;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What the demo's game needs to find: the places of the tour, the shrines, and where villagers and birds live. */
final class Landmarks {
    /** A stop on the tour, which becomes a trigger around a walkable cell. */
    private record Place(String name, CellPos cell, int reachCells) {}

    private record Villager(String name, CellPos home, int roamCells) {}

    private static final List<Place> TOUR = List.of(
            new Place("square", at(-3, -2, 0), 3),
            new Place("inn", at(-5, -9, 0), 1),
            new Place("upstairs", at(-7, -10, 1), 1),
            new Place("cellar", at(-4, -10, -1), 2),
            new Place("shrine", at(6, -2, 0), 1),
            new Place("tower-top", at(-18, -12, 3), 1),
            new Place("temple", at(12, -8, -2), 2),
            new Place("private-room", at(19, -12, -3), 1),
            new Place("south-gate", at(1, 21, 0), 1),
            new Place("harbour", at(2, 37, 0), 1),
            new Place("forest", at(-34, 6, 0), 3),
            new Place("mine", at(37, 8, 0), 3),
            new Place("islet", at(44, 45, 0), 2));

    private static final Map<String, CellPos> SHRINES =
            Map.of("square-shrine", at(6, -3, 0), "islet-shrine", at(44, 46, 0));

    private static final List<Villager> VILLAGERS = List.of(
            new Villager("innkeeper", at(-4, -11, 0), 0),
            new Villager("steward", at(16, -12, 0), 0),
            new Villager("priest", at(12, -13, -2), 3),
            new Villager("shopkeeper", at(-13, -3, 0), 1),
            new Villager("grocer", at(-5, 2, 0), 4),
            new Villager("crier", at(4, 1, 0), 6),
            new Villager("gardener", at(3, 8, 0), 5),
            new Villager("farmer", at(-11, 12, 0), 4),
            new Villager("guard", at(2, 14, 0), 1),
            new Villager("fisher", at(1, 33, 0), 3),
            new Villager("woodcutter", at(-33, 7, 0), 3),
            new Villager("miner", at(38, 8, 0), 3));

    /** The birds' homes, in the air over the square, the pond, the tower, the harbour and the woods. */
    private static final List<CellPos> BIRDS = List.of(
            at(0, -1, 1), at(3, 3, 1), at(-5, 7, 1), at(-13, -12, 2), at(-1, 33, 1), at(5, 36, 2), at(-33, 4, 1));

    private static final int BIRD_ROAM_CELLS = 8;

    private Landmarks() {}

    static void addTo(NamedObjects objects, CellPos farIsland, List<ResourceSite> sites) {
        List<Place> tour = new ArrayList<>(TOUR);
        tour.add(new Place("far-island", farIsland, 16));
        for (Place place : tour) {
            Placement area = NamedObjects.around(place.cell(), place.reachCells());
            objects.add(place.name(), "place", area, new Role.Trigger(), Map.of());
        }
        new TreeMap<>(SHRINES)
                .forEach((name, cell) ->
                        objects.add(name, "shrine", NamedObjects.around(cell, 1), new Role.Trigger(), Map.of()));
        for (int i = 0; i < VILLAGERS.size(); i++) {
            Villager villager = VILLAGERS.get(i);
            addHome(
                    objects,
                    villager.name(),
                    "villager",
                    villager.home(),
                    Autotile.variant("villager", i % 5),
                    villager.roamCells());
        }
        for (int i = 0; i < BIRDS.size(); i++) {
            addHome(objects, "bird-" + (i + 1), "bird", BIRDS.get(i), "bird", BIRD_ROAM_CELLS);
        }
        for (ResourceSite site : sites) {
            Placement cell = NamedObjects.around(at(site.spot().x(), site.spot().y(), 0), 0);
            objects.add("", site.kind(), cell, new Role.Scenery(), Map.of());
        }
    }

    private static void addHome(
            NamedObjects objects, String name, String kind, CellPos home, String sprite, int roamCells) {
        Map<String, Property> properties =
                Map.of("sprite", new Property.Text(sprite), "roam", new Property.Whole(roamCells));
        objects.add(name, kind, NamedObjects.around(home, 0), new Role.Scenery(), properties);
    }

    private static CellPos at(int x, int y, int z) {
        return new CellPos(x, y, z);
    }
}
