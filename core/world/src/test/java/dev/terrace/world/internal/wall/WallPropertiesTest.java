package dev.terrace.world.internal.wall;

import static dev.terrace.world.internal.wall.Walls.index;
import static dev.terrace.world.internal.wall.Walls.outlinedUnits;
import static dev.terrace.world.internal.wall.Walls.points;
import static dev.terrace.world.internal.wall.Walls.polygon;
import static dev.terrace.world.internal.wall.Walls.polygons;
import static dev.terrace.world.internal.wall.Walls.wall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Random walls against one global union by JTS. {@code -Dterrace.seeds=N} runs it for longer. */
class WallPropertiesTest {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    private static final int SIDE_UNITS = 64;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("terrace.seeds", 24));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void thePiecesHaveTheAreaAndThePerimeterOfTheUnion(int seed) {
        // Points on a coarse lattice make edges that coincide with each other and with the borders.
        List<MapObject> walls = randomWalls(seed, Point.ZERO, seed % 2 == 0 ? 1 : 16 * 256);
        WallIndex index = index(SIDE_UNITS, walls.toArray(MapObject[]::new));
        Geometry union = OverlayNGRobust.union(walls.stream()
                .flatMap(wall -> WallShapes.of(wall, (Role.Wall) wall.role()).stream())
                .<Geometry>map(face -> face.rings().stream()
                        .map(ring -> filled(ring).buffer(0))
                        .reduce(Geometry::difference)
                        .orElseThrow())
                .toList());

        assertThat(index.areaSquareUnits()).isCloseTo(union.getArea() / 65_536, withinPercentage(0.01));
        // Cracks that are narrower than a subunit close or open with rounding, so they count on neither side.
        double least = union.buffer(2).buffer(-2).getLength() / 256;
        assertThat(outlinedUnits(index)).isBetween(least * 0.995, union.getLength() / 256 * 1.005);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void polygonsAreSimpleAndTheirTrianglesFillThemEvenWhenRoundingDominates(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        WallIndex index =
                index(SIDE_UNITS, randomWalls(seed, Point.ZERO, 16 * 256).toArray(MapObject[]::new));
        for (int id = 100; id < 120; id++) {
            Point corner = new Point(2560L * SIDE_UNITS * (id % 2), 2560L * SIDE_UNITS);
            Shape tiny = new Shape.Outline(points(random.doubles(6, -0.1, 0.1).toArray()), true);
            index.put(wall(id, corner, tiny, 0, WallKind.ALL.get(random.nextInt(1 + seed % 4))));
        }

        for (WallPolygon polygon : polygons(index)) {
            assertThat(filled(corners(
                                    polygon, IntStream.range(0, polygon.size()).toArray()))
                            .isValid())
                    .as("%s", polygon)
                    .isTrue();
            int[] triangles = polygon.triangles();
            double area = IntStream.range(0, triangles.length / 3)
                    .mapToDouble(i -> filled(corners(polygon, Arrays.copyOfRange(triangles, 3 * i, 3 * i + 3)))
                            .getArea())
                    .sum();
            assertThat(area / 65_536).isPositive().isEqualTo(polygon.areaSquareUnits());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void editsChangeOnlyTheCellsThatTheyNameAndEndAsAFreshIndexDoes(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        WallIndex index = index(SIDE_UNITS);
        Map<Integer, MapObject> standing = new HashMap<>();
        Long2ObjectOpenHashMap<WallCell> copy = new Long2ObjectOpenHashMap<>();
        for (int edit = 0; edit < 16; edit++) {
            int id = random.nextInt(6);
            MapObject wall = randomWall(id, random, Point.ZERO, 16 * 256);
            boolean removing = random.nextInt(4) == 0;
            standing.compute(id, (unused, old) -> removing ? null : wall);
            (removing ? index.remove(id) : index.put(wall)).forEach((long key) -> copy.put(key, index.cell(key)));
        }

        copy.values().removeIf(WallCell::isEmpty);
        assertThat(copy.values())
                .containsExactlyInAnyOrderElementsOf(
                        index(SIDE_UNITS, standing.values().toArray(MapObject[]::new))
                                .cells());
    }

    @ParameterizedTest
    @ValueSource(ints = {1_000_000_000, -1_000_000_000})
    void aBillionTilesAwayTheCellsAreTheSame(int tiles) {
        Point far = Point.cornerOf(tiles, -tiles);
        WallIndex here = index(SIDE_UNITS, randomWalls(7, Point.ZERO, 1).toArray(MapObject[]::new));
        WallIndex there = index(SIDE_UNITS, randomWalls(7, far, 1).toArray(MapObject[]::new));

        assertThat(polygons(there)).isNotEmpty().isEqualTo(polygons(here));
        assertThat(there.cells().get(0).origin())
                .isEqualTo(here.cells().get(0).origin().plus(far));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aLineMeetsAWallIfItMeetsAnyPolygon(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        WallIndex index = index(
                SIDE_UNITS,
                randomWalls(seed, Point.ZERO, 16 * 256).subList(0, 3).toArray(MapObject[]::new));
        List<Polygon> all = index.cells().stream()
                .flatMap(cell -> cell.polygons().stream()
                        .map(polygon -> filled(corners(
                                        polygon,
                                        IntStream.range(0, polygon.size()).toArray())
                                .stream()
                                .map(cell.origin()::plus)
                                .toList())))
                .toList();
        for (int i = 0; i < 300; i++) {
            Point from = randomPoint(random, 16 * 256);
            Point to = randomPoint(random, 16 * 256);
            Geometry line = GEOMETRY.createLineString(new DirectedEdge(from, to, WallKind.SOLID).coordinates());

            assertThat(index.meets(from.x(), from.y(), to.x(), to.y(), true))
                    .isEqualTo(all.stream().anyMatch((from.equals(to) ? line.getCentroid() : line)::intersects));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noPolygonNearABoxIsMissed(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int sideUnits = random.nextInt(300, 2049);
        int side = sideUnits * 256;
        List<WallPolygon> polygons = Stream.generate(() -> {
                    int left = random.nextInt(side);
                    int top = random.nextInt(side);
                    return WallPolygon.solidBox(
                            left, top, Math.min(side, left + side / 8), Math.min(side, top + side / 16));
                })
                .limit(random.nextInt(200))
                .toList();
        PolygonBands bands = new PolygonBands(new WallCell(new WallGrid(sideUnits), 0, 0, polygons));

        for (int i = 0; i < 50; i++) {
            long x = random.nextLong(-side / 4, side + 1);
            long y = random.nextLong(-side / 4, side + 1);
            long size = random.nextLong(side / 4);
            Predicate<WallPolygon> isNear = polygon -> polygon.isNear(x, y, x + size, y + size);
            assertThat(bands.near(x, y, x + size, y + size).stream()
                            .filter(isNear)
                            .toList())
                    .isEqualTo(polygons.stream().filter(isNear).toList());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void patchesThatSeveralThreadsCutAreTheCellsOfAGridOfTiles(int seed) {
        MapObject[] walls =
                randomWalls(seed, Point.ZERO, seed % 2 == 0 ? 1 : 16 * 256).toArray(MapObject[]::new);
        WallIndex index = index(512, walls);
        WallIndex tiles = index(32, walls);

        IntStream.range(0, 16).parallel().forEach(i -> {
            int x = i % 4;
            int y = i / 4;
            assertThat(index.patches(WallGrid.key(0, 0)).at(x, y))
                    .isEqualTo(tiles.polygons(x, y).stream()
                            .map(polygon -> polygon.movedBy(x * 8192, y * 8192))
                            .toList());
        });
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void shadowsHideJustThePointsWhoseLinesTouchAWall(int seed) {
        // On a coarse lattice, lines run along edges and through vertices.
        int step = seed % 2 == 0 ? 1 : 16 * 256;
        WallIndex index = index(
                SIDE_UNITS, randomWalls(seed, Point.ZERO, step).subList(0, 3).toArray(MapObject[]::new));
        SplittableRandom random = new SplittableRandom(seed);
        int reach = 2 * SIDE_UNITS * 256;

        for (int i = 0; i < 10; i++) {
            Point eye = randomPoint(random, step);
            WallShadows shadows = new WallShadows(index, eye, reach);
            CellPos corner = eye.cell(0).plus(-2, -2, 0);
            long[] nearSight = shadows.cellsNearSight(corner.x(), corner.y(), 5);
            for (int line = 0; line < 200; line++) {
                Point to = eye.plus(randomPoint(random, step));
                boolean hidden = index.meets(eye.x(), eye.y(), to.x(), to.y(), true);
                int near = WallShadows.NEAR_SUBUNITS;
                CellPos cell = to.plus(new Point(random.nextInt(-near, near + 1), random.nextInt(-near, near + 1)))
                        .cell(0);
                int column = cell.x() - corner.x();
                int row = cell.y() - corner.y();
                boolean inSquare = Math.min(row, column) >= 0 && Math.max(row, column) < nearSight.length;

                assertThat(shadows.hide(to.x(), to.y())).isEqualTo(hidden);
                assertThat(hidden || !inSquare || (nearSight[row] >>> column & 1) != 0)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void manyShapesMergeGroupByGroupAsTheyDoInOnePass(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        WallGrid grid = new WallGrid(2048);
        List<List<DirectedEdge>> shapes = new ArrayList<>();
        for (int id = 0; shapes.size() < 150; id++) {
            Point anchor = Point.cornerOf(random.nextInt(64), random.nextInt(64));
            MapObject wall = randomWall(id, random, anchor, seed % 2 == 0 ? 1 : 16 * 256);
            WallShapes.of(wall, (Role.Wall) wall.role())
                    .forEach(region -> shapes.add(new PlacedRegion(0, anchor, region).edgesIn(grid, 0, 0)));
        }

        assertThat(Set.copyOf(PolygonUnion.of(shapes)))
                .isEqualTo(Set.copyOf(PolygonUnion.repair(
                        shapes.stream().flatMap(List::stream).toList())));
    }

    private static List<MapObject> randomWalls(int seed, Point anchor, int stepSubunits) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, 10)
                .mapToObj(id -> randomWall(id, random, anchor, stepSubunits))
                .toList();
    }

    private static MapObject randomWall(int id, SplittableRandom random, Point anchor, int stepSubunits) {
        List<Point> points = Stream.generate(() -> randomPoint(random, stepSubunits))
                .limit(random.nextInt(2, 6))
                .toList();
        return wall(
                id, anchor, new Shape.Outline(points, random.nextInt(3) == 0), 1 << random.nextInt(6), WallKind.SOLID);
    }

    private static Point randomPoint(SplittableRandom random, int stepSubunits) {
        long steps = 2L * SIDE_UNITS * 256 / stepSubunits;
        return new Point(random.nextLong(-steps, steps) * stepSubunits, random.nextLong(-steps, steps) * stepSubunits);
    }

    private static List<Point> corners(WallPolygon polygon, int[] vertices) {
        return IntStream.of(vertices)
                .mapToObj(i -> new Point(polygon.x(i), polygon.y(i)))
                .toList();
    }

    private static Polygon filled(List<Point> ring) {
        return GEOMETRY.createPolygon(Stream.concat(ring.stream(), Stream.of(ring.get(0)))
                .map(DirectedEdge::coordinateOf)
                .toArray(Coordinate[]::new));
    }
}
