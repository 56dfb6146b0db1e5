package dev.terrace.art.internal;

import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.List;

/** A built-in building of several storeys, to be stamped anywhere. docs/art.md describes its plan. Immutable. */
public final class Building {
    private final List<Storey> storeys;

    private Building(List<Storey> storeys) {
        this.storeys = storeys;
    }

    /** Reads one of the plans in {@code buildings/}, such as {@code inn}. */
    public static Building load(String name) {
        List<Storey> storeys = new ArrayList<>();
        String floor = "";
        String material = "";
        for (String section : String.join("\n", Resources.lines(Building.class, "buildings/" + name + ".txt"))
                .split("\n(?=level)", -1)) {
            List<String> lines = section.lines().toList();
            String[] header = lines.get(0).split(" ", -1);
            if (header.length > 2) {
                floor = header[2];
                material = header[3];
            }
            Plan plan =
                    new Plan(lines.stream().skip(1).map(row -> row.substring(2)).toList());
            storeys.add(new Storey(Integer.parseInt(header[1]), floor, material, plan));
        }
        return new Building(List.copyOf(storeys));
    }

    /** The cells that it takes on the ground, from its north-west corner. */
    public CellBox footprint() {
        Plan ground = storey(0).plan();
        return new CellBox(0, 0, ground.width() - 1, ground.height() - 1);
    }

    /**
     * Builds it on ground that is already laid.
     *
     * @param corner the north-west cell of its ground floor
     * @param roof a set of roof tiles, such as {@code red-roof}
     */
    public void stamp(Draft draft, CellPos corner, String roof) {
        storeys.forEach(storey -> storey.stamp(draft, corner, roof));
        for (int i = 1; i < storeys.size(); i++) {
            Storey lower = storeys.get(i - 1);
            Storey upper = storeys.get(i);
            for (CellPos foot : lower.find('<')) {
                connect(draft, corner, foot, new CellPos(foot.x(), foot.y(), upper.z()));
            }
            for (CellPos doorway : lower.find('@')) {
                upper.find('@').forEach(other -> connect(draft, corner, doorway, other));
            }
        }
    }

    /** Each end leads to a cell beside the other, so that nobody is sent straight back. */
    private void connect(Draft draft, CellPos corner, CellPos one, CellPos other) {
        for (List<CellPos> way : List.of(List.of(one, other), List.of(other, one))) {
            CellPos from = way.get(0);
            CellPos to = way.get(1);
            Role portal = new Role.Portal(null, storey(to.z()).beside(corner, to.x(), to.y()));
            draft.addObject(corner.plus(from.x(), from.y(), from.z()), Draft.FLOORS, null, portal);
        }
    }

    private Storey storey(int z) {
        return storeys.stream().filter(storey -> storey.z() == z).findFirst().orElseThrow();
    }
}
