package dev.terrace.formats.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.formats.internal.convention.MarkerObjects;
import dev.terrace.formats.internal.job.PlannedMap;
import dev.terrace.formats.internal.source.ReportNotes;
import dev.terrace.world.edit.WorldSink;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins maps that lie side by side, by a portal on each cell of an edge that is open on both sides. */
final class EdgeJoiner {
    private static final List<Direction> SIDES = List.of(Direction.N, Direction.E, Direction.S, Direction.W);

    /** A map with its place in the game's overview, in pixels. */
    private record Placed(StoredGameMap map, PlannedMap.Position position, CellBox cells) {
        long leftPx() {
            return position.xPx();
        }

        long topPx() {
            return position.yPx();
        }

        long rightPx() {
            return leftPx() + cells.widthCells() * map.cell().widthPx();
        }

        long bottomPx() {
            return topPx() + cells.heightCells() * map.cell().heightPx();
        }

        boolean touches(Placed other) {
            return position.depth() == other.position.depth()
                    && leftPx() <= other.rightPx()
                    && other.leftPx() <= rightPx()
                    && topPx() <= other.bottomPx()
                    && other.topPx() <= bottomPx();
        }

        /** Its own cell under the middle of a cell of another map, or null if that is outside it. */
        @Nullable
        CellPos under(Placed other, CellPos cell) {
            PixelSize size = other.map.cell();
            long x = Math.floorDiv(
                    other.leftPx() + (long) cell.x() * size.widthPx() + size.widthPx() / 2 - leftPx(),
                    map.cell().widthPx());
            long y = Math.floorDiv(
                    other.topPx() + (long) cell.y() * size.heightPx() + size.heightPx() / 2 - topPx(),
                    map.cell().heightPx());
            return x < 0 || y < 0 || x > cells.maxX() || y > cells.maxY() ? null : new CellPos((int) x, (int) y, 0);
        }
    }

    private final List<Placed> maps;
    private final WorldSink sink;
    private final MapGraph graph;

    EdgeJoiner(List<StoredGameMap> all, WorldSink sink, MapGraph graph, ReportNotes omitted) {
        this.sink = sink;
        this.graph = graph;
        maps = all.stream()
                .filter(map -> map.plan().position() != null && map.bounds() != null)
                .map(map -> new Placed(map, requireNonNull(map.plan().position()), requireNonNull(map.bounds())))
                .toList();
        all.stream()
                .filter(map -> map.plan().position() != null && map.bounds() == null)
                .forEach(map -> omitted.add("the neighbours of maps that are infinite or not orthogonal", map.name()));
    }

    /** Returns the number of pairs of maps that it has joined. */
    int joinAll() {
        Set<Set<String>> pairs = new HashSet<>();
        for (Placed from : maps) {
            List<Placed> neighbours = maps.stream()
                    .filter(other -> !other.map().name().equals(from.map().name()) && other.touches(from))
                    .toList();
            List<CellBox> ownPortals = from.map().portals().stream()
                    .map(portal -> portal.placement().cells())
                    .toList();
            Map<CellPos, Role.Portal> portals = new LinkedHashMap<>();
            for (Direction side : neighbours.isEmpty() ? List.<Direction>of() : SIDES) {
                cellsAlong(from.cells(), side)
                        .filter(cell -> from.map().ground().isFree(cell)
                                && ownPortals.stream().noneMatch(box -> box.contains(cell.x(), cell.y())))
                        .forEach(cell -> portals.computeIfAbsent(cell, unused -> across(from, cell, side, neighbours)));
            }
            int id = from.map().lastObjectId();
            for (Map.Entry<CellPos, Role.Portal> portal : portals.entrySet()) {
                String to = requireNonNull(portal.getValue().map());
                sink.putObject(
                        from.map().name(),
                        MarkerObjects.exit(
                                        "",
                                        Placement.ofCell(
                                                portal.getKey(), from.map().layerId()),
                                        null)
                                .withId(++id)
                                .withProperties(Map.of())
                                .withRole(portal.getValue()));
                graph.link(from.map().name(), to);
                pairs.add(Set.of(from.map().name(), to));
            }
        }
        return pairs.size();
    }

    /** It leads one cell past the neighbour's edge where it can, as the edge itself holds the portals back. */
    private static Role.@Nullable Portal across(Placed from, CellPos cell, Direction side, List<Placed> neighbours) {
        for (Placed to : neighbours) {
            CellPos first = to.under(from, cell.step(side));
            if (first != null && to.map().ground().isFree(first)) {
                return new Role.Portal(
                        to.map().name(), to.map().ground().isFree(first.step(side)) ? first.step(side) : first);
            }
        }
        return null;
    }

    private static Stream<CellPos> cellsAlong(CellBox box, Direction side) {
        return side.dx() == 0
                ? IntStream.rangeClosed(box.minX(), box.maxX())
                        .mapToObj(x -> new CellPos(x, side.dy() < 0 ? box.minY() : box.maxY(), 0))
                : IntStream.rangeClosed(box.minY(), box.maxY())
                        .mapToObj(y -> new CellPos(side.dx() < 0 ? box.minX() : box.maxX(), y, 0));
    }
}
