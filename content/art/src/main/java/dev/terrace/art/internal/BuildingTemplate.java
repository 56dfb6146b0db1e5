package dev.terrace.art.internal;

import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.List;

/** A built-in building of several storeys, to be stamped anywhere. docs/built-in-art.md describes its plan. Immutable. */
public final class BuildingTemplate {
    private final List<BuildingStorey> storeys;

    private BuildingTemplate(List<BuildingStorey> storeys) {
        this.storeys = storeys;
    }

    /** Reads one of the plans in {@code buildings/}, such as {@code inn}. */
    public static BuildingTemplate load(String name) {
        List<BuildingStorey> storeys = new ArrayList<>();
        String floor = "";
        String material = "";
        for (String section : String.join("\n", Resources.lines(BuildingTemplate.class, "buildings/" + name + ".txt"))
                .split("\n(?=level)", -1)) {
            List<String> lines = section.lines().toList();
            String[] header = lines.get(0).split(" ", -1);
            if (header.length > 2) {
                floor = header[2];
                material = header[3];
            }
            TextPlan plan = new TextPlan(
                    lines.stream().skip(1).map(row -> row.substring(2)).toList());
            storeys.add(new BuildingStorey(Integer.parseInt(header[1]), floor, material, plan));
        }
        return new BuildingTemplate(List.copyOf(storeys));
    }

    /** The cells that the ground floor covers, counted from its north-west corner. */
    public CellBox footprint() {
        TextPlan ground = storey(0).plan();
        return new CellBox(0, 0, ground.width() - 1, ground.height() - 1);
    }

    /** Adds the building to a draft whose ground is already laid.
     *
     * @param corner the north-west cell of its ground floor
     * @param roof a set of roof tiles, such as {@code red-roof} */
    public void stamp(MapDraft draft, CellPos corner, String roof) {
        storeys.forEach(storey -> storey.stamp(draft, corner, roof));
        for (int i = 1; i < storeys.size(); i++) {
            BuildingStorey lower = storeys.get(i - 1);
            BuildingStorey upper = storeys.get(i);
            for (CellPos foot : lower.find('<')) {
                connect(draft, corner, foot, new CellPos(foot.x(), foot.y(), upper.z()));
            }
            for (CellPos doorway : lower.find('@')) {
                upper.find('@').forEach(other -> connect(draft, corner, doorway, other));
            }
        }
    }

    /**
     * Adds a portal at each of two cells. Each leads to a cell beside the other, so that nobody is sent straight back.
     */
    private void connect(MapDraft draft, CellPos corner, CellPos one, CellPos other) {
        for (List<CellPos> way : List.of(List.of(one, other), List.of(other, one))) {
            CellPos from = way.get(0);
            CellPos to = way.get(1);
            Role portal = new Role.Portal(null, storey(to.z()).beside(corner, to.x(), to.y()));
            draft.addObject(corner.plus(from.x(), from.y(), from.z()), MapDraft.FLOORS, null, portal);
        }
    }

    private BuildingStorey storey(int z) {
        return storeys.stream().filter(storey -> storey.z() == z).findFirst().orElseThrow();
    }
}
