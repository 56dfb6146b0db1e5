package dev.terrace.world.internal.wall;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;

/** Sorts shapes into groups that lie apart, so that each group can be merged on its own. */
final class ShapeGroups {
    /** Rounding moves an edge by less than this. */
    private static final int MARGIN_SUBUNITS = 2;

    private ShapeGroups() {}

    /** Two shapes whose boxes meet are in the same group. Each group keeps the order of its shapes. */
    static List<List<List<DirectedEdge>>> of(List<List<DirectedEdge>> shapes) {
        List<Envelope> boxes = shapes.stream().map(ShapeGroups::boxOf).toList();
        IntList ungrouped = IntArrayList.toList(IntStream.range(0, shapes.size()));
        List<List<List<DirectedEdge>>> groups = new ArrayList<>();
        while (!ungrouped.isEmpty()) {
            IntList group = IntArrayList.of(ungrouped.removeInt(0));
            for (int i = 0; i < group.size(); i++) {
                Envelope box = boxes.get(group.getInt(i));
                ungrouped.removeIf((int other) -> box.intersects(boxes.get(other)) && group.add(other));
            }
            groups.add(group.intStream().sorted().mapToObj(shapes::get).toList());
        }
        return groups;
    }

    private static Envelope boxOf(List<DirectedEdge> shape) {
        Envelope box = new Envelope();
        shape.forEach(edge -> box.expandToInclude(
                (double) edge.from().x(), (double) edge.from().y()));
        box.expandBy(MARGIN_SUBUNITS);
        return box;
    }
}
