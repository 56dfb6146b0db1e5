package dev.terrace.server.internal.game;

import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.sim.internal.cells.ChunkRange;
import dev.terrace.sim.internal.cells.IndexedObject;
import dev.terrace.sim.internal.cells.MapObjects;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The part of a level in which a game looks for actors or objects. */
record SearchArea(Point centre, int z, double radiusCells) {
    private record Found<T>(T thing, double distanceCells) {}

    SearchArea {
        if (!(radiusCells >= 0 && radiusCells <= ServerLimits.MAX_SEARCH_RADIUS_CELLS)) {
            throw new TerraceException("the radius is " + radiusCells + ", but must be from 0 to "
                    + ServerLimits.MAX_SEARCH_RADIUS_CELLS + " cells");
        }
    }

    /** The chunks that it touches, or comes within {@code marginCells} of. */
    ChunkRange chunks(int marginCells) {
        CellPos middle = centre.cell(z);
        CellBox cell = new CellBox(middle.x(), middle.y(), middle.x(), middle.y());
        return ChunkRange.around(cell, (int) Math.ceil(radiusCells) + marginCells, z, z);
    }

    List<MapObject> objectsOf(MapObjects index) {
        // A large object is in several chunks.
        Map<Integer, IndexedObject> candidates = new HashMap<>();
        chunks(0).forEachKey(key -> index.in(key).forEach(object -> candidates.put(object.id(), object)));
        return objectsAmong(candidates.values());
    }

    List<MapObject> objectsAmong(Collection<IndexedObject> candidates) {
        List<IndexedObject> onLevel =
                candidates.stream().filter(object -> object.z() == z).toList();
        return select(onLevel, object -> Span.of(object.cells()), IndexedObject::id).stream()
                .map(IndexedObject::object)
                .toList();
    }

    /**
     * Those of the candidates that are in it, nearest first.
     *
     * @param order decides between those that are equally near, so that a run repeats exactly
     */
    <T> List<T> select(Collection<T> candidates, Function<T, Span> span, ToIntFunction<T> order) {
        return candidates.stream()
                .map(thing -> new Found<>(thing, span.apply(thing).distanceCells(centre)))
                .filter(found -> found.distanceCells() <= radiusCells)
                .sorted(Comparator.<Found<T>>comparingDouble(Found::distanceCells)
                        .thenComparingInt(found -> order.applyAsInt(found.thing())))
                .map(Found::thing)
                .toList();
    }

    /** The box between the middles of a thing's first and last cells. For a thing of one cell it is a point. */
    record Span(Point first, Point last) {
        static Span of(CellBox cells) {
            return new Span(Point.centreOf(cells.minX(), cells.minY()), Point.centreOf(cells.maxX(), cells.maxY()));
        }

        double distanceCells(Point from) {
            double dx = Math.max(0, Math.max(first.x() - from.x(), from.x() - last.x()));
            double dy = Math.max(0, Math.max(first.y() - from.y(), from.y() - last.y()));
            return Math.sqrt(dx * dx + dy * dy) / Point.SUBUNITS_PER_CELL;
        }
    }
}
