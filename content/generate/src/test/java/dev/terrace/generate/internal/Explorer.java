package dev.terrace.generate.internal;

import dev.terrace.world.edit.MapSource;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads a map by the rules: what its cells are, and where one can get from its spawn. Doors count as open. */
public final class Explorer {
    private final MapSource map;
    private final Map<ChunkPos, ChunkTraits> traits = new HashMap<>();

    public Explorer(MapSource map) {
        this.map = map;
    }

    public static CellPos cellOf(MapObject object) {
        CellBox cells = object.placement().cells();
        return new CellPos(cells.minX(), cells.minY(), object.placement().z());
    }

    public int flags(CellPos cell) {
        Level level = map.definition().level(cell.z());
        return level == null
                ? 0
                : traits.computeIfAbsent(
                                cell.chunk(),
                                pos -> new ChunkTraits(
                                        pos,
                                        map.chunk(pos),
                                        level,
                                        map.definition().tiles()))
                        .flags(cell.indexInChunk());
    }

    public boolean isWalkable(CellPos cell) {
        return CellFlags.isWalkable(flags(cell), CellFlags.LAND);
    }

    /** Where walking and stairs lead, by way of the cells that are allowed. */
    public Set<CellPos> onFoot(Predicate<CellPos> allowed) {
        Map<CellPos, CellPos> portals = new HashMap<>();
        for (MapObject object : map.objects()) {
            if (object.role() instanceof Role.Portal portal) {
                portals.put(cellOf(object), portal.target());
            }
        }
        return reach(
                cell -> portals.containsKey(cell) ? Stream.of(portals.get(cell)) : beside(cell),
                allowed.and(this::isWalkable));
    }

    public Set<CellPos> byAir(CellBox within) {
        return reach(
                cell -> Stream.concat(
                        beside(cell), Stream.of(cell.plus(0, 0, 1)).filter(up -> !CellFlags.closesBoundary(flags(up)))),
                cell -> within.contains(cell.x(), cell.y()) && CellFlags.isPassable(flags(cell)));
    }

    private Set<CellPos> reach(Function<CellPos, Stream<CellPos>> moves, Predicate<CellPos> allowed) {
        Deque<CellPos> open = new ArrayDeque<>(List.of(map.definition().spawn()));
        Set<CellPos> seen = new HashSet<>(open);
        while (!open.isEmpty()) {
            moves.apply(open.remove()).filter(allowed).filter(seen::add).forEach(open::add);
        }
        return seen;
    }

    private static Stream<CellPos> beside(CellPos cell) {
        return Stream.of(Direction.N, Direction.E, Direction.S, Direction.W).map(cell::step);
    }
}
