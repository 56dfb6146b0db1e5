package dev.terrace.editor.internal.tool;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;

/**
 * The mouse over the map.
 *
 * @param reachSubunits how near to a vertex or a line counts as on it
 */
public record MapPointer(CellPos cell, Point place, long reachSubunits, boolean shift, boolean control) {
    private static final int SNAP_SUBUNITS = Point.SUBUNITS_PER_CELL / 2;

    /** The mouse in the middle of a cell, with no key held. */
    public static MapPointer at(CellPos cell) {
        return new MapPointer(cell, Point.centreOf(cell.x(), cell.y()), Point.SUBUNITS_PER_CELL / 4, false, false);
    }

    /** The mouse's position, snapped to the nearest half cell unless Control is held. */
    Point snapped() {
        return snap(place, SNAP_SUBUNITS);
    }

    Point snap(Point point, int stepSubunits) {
        return control
                ? point
                : new Point(
                        Math.floorDiv(point.x() + stepSubunits / 2, stepSubunits) * stepSubunits,
                        Math.floorDiv(point.y() + stepSubunits / 2, stepSubunits) * stepSubunits);
    }
}
