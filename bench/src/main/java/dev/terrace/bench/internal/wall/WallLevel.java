package dev.terrace.bench.internal.wall;

import dev.terrace.world.edit.MapSink;
import dev.terrace.world.internal.wall.WallGrid;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.map.WallSettings;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileCatalog;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A square level of randomly placed bent walls, which are equally dense at any size. Many of them cross. */
record WallLevel(int wallCount, int leastCellUnits) {
    private static final int CELLS_PER_WALL = 50;
    private static final int LEAST_SIDE_CELLS = 50;
    private static final int WALL_WIDTH_UNITS = 20;
    private static final long MAX_LEG_SUBUNITS = 4L * Point.SUBUNITS_PER_CELL;

    Level level(Fog fog) {
        CellBox box = new CellBox(0, 0, sideCells() - 1, sideCells() - 1);
        return Level.of(0, Grid.of(32, 32), List.of(Layer.of(0, "walls")))
                .withExtent(new Extent.Bounded(box))
                .withFill(Tile.of("floor"))
                .withPolicy(Policy.DEFAULT.withFog(fog))
                .withWalls(
                        new WallSettings(WallGrid.fitting(box, leastCellUnits).sideUnits(), 0, false));
    }

    List<MapObject> walls() {
        SplittableRandom random = new SplittableRandom(1);
        return IntStream.rangeClosed(1, wallCount)
                .mapToObj(id -> wall(id, random))
                .toList();
    }

    /** A spine of three legs, anywhere in the level. */
    MapObject wall(int id, SplittableRandom random) {
        long side = (long) sideCells() * Point.SUBUNITS_PER_CELL;
        List<Point> spine = Stream.iterate(Point.ZERO, last -> last.plus(new Point(leg(random), leg(random))))
                .limit(4)
                .toList();
        Placement placement = new Placement(
                0, 0, new Point(random.nextLong(side), random.nextLong(side)), new Shape.Outline(spine, false), 0);
        return new MapObject(id, "", "", placement, null, true, new Role.Wall(WALL_WIDTH_UNITS, false), Map.of());
    }

    void writeTo(MapSink sink, Fog fog) {
        TileCatalog types = new TileCatalog(List.of(TileType.of("floor", null, Traits.GROUND)));
        CellPos middle = new CellPos(sideCells() / 2, sideCells() / 2, 0);
        sink.finish(MapDefinition.of("main", List.of(level(fog)), types, middle), walls());
    }

    private int sideCells() {
        return Math.max(LEAST_SIDE_CELLS, (int) Math.sqrt(wallCount * CELLS_PER_WALL));
    }

    private static long leg(SplittableRandom random) {
        return random.nextLong(-MAX_LEG_SUBUNITS, MAX_LEG_SUBUNITS);
    }
}
