package dev.terrace.desktop.internal.game;

import dev.terrace.client.internal.terrain.KnownChunk;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.desktop.game.SeenCell;
import dev.terrace.desktop.game.SeenWall;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.wall.WallPolygon;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileStack;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies what a client holds of the terrain into the values of the client API. */
record TerrainReader(KnownMap map) {
    @Nullable
    SeenCell cell(CellPos at) {
        Level level = map.definitions().level(at.z());
        KnownChunk known = map.chunks().content(at.chunk().key());
        int flags = map.flags(at.x(), at.y(), at.z());
        if (level == null || known == null || (flags & CellFlags.INSIDE) == 0) {
            return null;
        }
        Map<String, List<Tile>> tiles = new LinkedHashMap<>();
        for (Layer layer : level.layers()) {
            TileStack stack = known.chunk().get(layer.id(), ChunkPos.cellIndex(at.x(), at.y()));
            if (layer.visible() && !layer.solid() && !stack.isEmpty()) {
                tiles.merge(
                        layer.name(),
                        stack.tiles(),
                        (lower, upper) ->
                                Stream.concat(lower.stream(), upper.stream()).toList());
            }
        }
        return new SeenCell(
                (flags & CellFlags.FLOOR) != 0,
                (flags & CellFlags.SOLID) != 0,
                (flags & CellFlags.OPAQUE) != 0,
                Stream.of(Terrain.values())
                        .filter(terrain -> (flags & CellFlags.of(Set.of(terrain))) != 0)
                        .collect(Collectors.toUnmodifiableSet()),
                Collections.unmodifiableMap(tiles));
    }

    List<SeenWall> walls(int z) {
        return map.walls().cells(z).stream()
                .flatMap(cell -> cell.polygons().stream().map(polygon -> wallOf(polygon, cell.origin())))
                .toList();
    }

    private static SeenWall wallOf(WallPolygon polygon, Point origin) {
        List<Point> corners = IntStream.range(0, polygon.size())
                .mapToObj(i -> new Point(origin.x() + polygon.x(i), origin.y() + polygon.y(i)))
                .toList();
        return new SeenWall(corners, polygon.kind().isOpaque(), polygon.kind().isDrawn());
    }
}
