package dev.terrace.generate.internal.demo;

import dev.terrace.art.internal.MapDraft;
import dev.terrace.generate.internal.island.IslandCell;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.Map;

/** The town's polygon walls, with a bastion at each turn, and the gate with its plates. */
final class Ramparts {
    /** The cells where the wall turns, clockwise from the west side of the gate to its east side. */
    private static final List<IslandCell> TURNS = List.of(
            new IslandCell(-2, 19),
            new IslandCell(-19, 19),
            new IslandCell(-24, 14),
            new IslandCell(-24, -15),
            new IslandCell(-19, -20),
            new IslandCell(18, -20),
            new IslandCell(23, -15),
            new IslandCell(23, 14),
            new IslandCell(18, 19),
            new IslandCell(4, 19));

    private static final CellPos GATE = new CellPos(1, 19, 0);
    private static final int PLATE_DISTANCE_CELLS = 2;
    private static final int WALL_WIDTH_UNITS = 28;
    private static final int GATE_WIDTH_UNITS = 10;

    /** The outline of a bastion, in subunits from its centre. */
    private static final Shape BASTION = octagon(Point.SUBUNITS_PER_CELL * 11 / 8);

    private Ramparts() {}

    static void raiseFlags(MapDraft draft) {
        TURNS.forEach(turn -> draft.put(new CellPos(turn.x(), turn.y(), 1), MapDraft.THINGS, "flag"));
    }

    static void addTo(NamedObjects objects) {
        List<Point> spine =
                TURNS.stream().map(turn -> Point.centreOf(turn.x(), turn.y())).toList();
        Role stone = new Role.Wall(WALL_WIDTH_UNITS, false);
        objects.add("rampart", "rampart", at(Point.ZERO, new Shape.Outline(spine, false)), stone, Map.of());
        for (int i = 0; i < spine.size(); i++) {
            objects.add("bastion-" + (i + 1), "rampart", at(spine.get(i), BASTION), stone, Map.of());
        }
        Shape gap = new Shape.Outline(List.of(spine.get(0), spine.get(spine.size() - 1)), false);
        int gate = objects.add("gate", "gate", at(Point.ZERO, gap), new Role.Wall(GATE_WIDTH_UNITS, true), Map.of());
        addPlate(objects, "gate-plate-inside", GATE.plus(0, -PLATE_DISTANCE_CELLS, 0), gate);
        addPlate(objects, "gate-plate-outside", GATE.plus(0, PLATE_DISTANCE_CELLS, 0), gate);
    }

    private static void addPlate(NamedObjects objects, String name, CellPos cell, int gate) {
        Map<String, Property> opens = Map.of("gate", new Property.Reference(gate));
        objects.add(name, "gate-plate", NamedObjects.around(cell, 0), Tile.of("plate"), new Role.Plate(), opens);
    }

    private static Placement at(Point anchor, Shape shape) {
        return new Placement(0, MapDraft.THINGS.id(), anchor, shape, 0);
    }

    private static Shape octagon(long far) {
        long near = far * 5 / 12;
        List<Point> points = List.of(
                new Point(near, -far),
                new Point(far, -near),
                new Point(far, near),
                new Point(near, far),
                new Point(-near, far),
                new Point(-far, near),
                new Point(-far, -near),
                new Point(-near, -far));
        return new Shape.Outline(points, true);
    }
}
