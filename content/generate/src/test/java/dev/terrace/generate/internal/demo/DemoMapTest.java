package dev.terrace.generate.internal.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.terrace.generate.internal.Archipelago;
import dev.terrace.generate.internal.Explorer;
import dev.terrace.generate.internal.GeneratedMap;
import dev.terrace.generate.internal.scenery.LandPainter;
import dev.terrace.generate.internal.scenery.OutdoorLevels;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Policy;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.TileType;
import java.awt.BasicStroke;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DemoMapTest {
    private static final MemoryMap STORED = new MemoryMap();

    private final Explorer explorer = new Explorer(GeneratedMap.of(STORED));

    @BeforeAll
    static void write() {
        DemoMap.writeTo(STORED);
    }

    @Test
    void usesOnlyTilesAndImagesThatItHolds() {
        Set<String> used = new HashSet<>();
        for (Level level : STORED.definition().levels()) {
            STORED.chunkPositions(level.z())
                    .forEach(pos -> used.addAll(STORED.chunk(pos).typeNames()));
        }
        STORED.objects().stream().map(MapObject::tile).filter(Objects::nonNull).forEach(tile -> used.add(tile.type()));

        assertThat(used).allSatisfy(name -> {
            TileType type = STORED.definition().tiles().find(name);
            assertThat(type).as(name).isNotNull();
            assertThat(type.images()).allMatch(hash -> STORED.asset(hash).length > 0);
        });
    }

    @Test
    void itsIslandEndsInTheOpenSea() {
        CellBox home = Archipelago.HOME;
        for (int along = home.minX(); along <= home.maxX(); along++) {
            for (int edge : new int[] {home.minX(), home.maxX()}) {
                assertThat(List.of(new CellPos(along, edge, 0), new CellPos(edge, along, 0)))
                        .allMatch(cell -> STORED.chunk(cell.chunk())
                                .get(0, cell.indexInChunk())
                                .equals(LandPainter.OPEN_SEA.get(0, cell.indexInChunk())));
            }
        }
    }

    @Test
    void theSpawnHasRoomForACrowdUnderOpenSky() {
        for (int i = 0; i < 25; i++) {
            CellPos cell = STORED.definition().spawn().plus(i % 5 - 2, i / 5 - 2, 0);
            assertThat(explorer.isWalkable(cell)).as("%s", cell).isTrue();
            for (int up = 1; up <= OutdoorLevels.CEILING_Z; up++) {
                assertThat(explorer.flags(cell.plus(0, 0, up))).isEqualTo(CellFlags.INSIDE);
            }
        }
    }

    @Test
    void threePlacesNeedWingsAndAWalkerReachesAllElse() {
        Set<CellPos> onFoot = explorer.onFoot(outsideWalls("rampart"));
        Set<CellPos> byAir = explorer.byAir(new CellBox(-40, -48, 191, 48));

        assertThat(STORED.objects())
                .filteredOn(object -> !Set.of("rampart", "bird", "shrine").contains(object.kind()))
                .filteredOn(object -> !onFoot.contains(middleOf(object)))
                .extracting(
                        MapObject::name,
                        place -> byAir.contains(middleOf(place)) && explorer.isWalkable(middleOf(place)))
                .containsExactly(tuple("tower-top", true), tuple("islet", true), tuple("far-island", true));
        assertThat(ofKind("bird")).isNotEmpty().allMatch(bird -> byAir.contains(middleOf(bird)));
    }

    @Test
    void theClosedGateKeepsAWalkerInTown() {
        Set<CellPos> inside = explorer.onFoot(outsideWalls("rampart", "gate"));

        assertThat(ofKind("gate-plate"))
                .filteredOn(plate -> inside.contains(middleOf(plate)))
                .extracting(MapObject::name)
                .containsExactly("gate-plate-inside");
    }

    @Test
    void noPortalLeadsOntoAnother() {
        List<MapObject> portals = STORED.objects().stream()
                .filter(object -> object.role() instanceof Role.Portal)
                .toList();

        assertThat(portals.stream().map(portal -> ((Role.Portal) portal.role()).target()))
                .allMatch(explorer::isWalkable)
                .doesNotContainAnyElementsOf(
                        portals.stream().map(Explorer::cellOf).toList());
    }

    @Test
    void eachRoomHasItsRules() {
        assertThat(policyAt("cellar")).isEqualTo(new Policy(false, false, Fog.SIGHT, 0));
        assertThat(policyAt("temple").noFlight()).isTrue();
        assertThat(policyAt("private-room").admittedOnly()).isTrue();
        assertThat(STORED.chunkPositions(-1))
                .anyMatch(pos -> STORED.chunk(pos).typeNames().contains("torch"));
    }

    private static Policy policyAt(String name) {
        MapObject place = ofKind("place").stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElseThrow();
        return STORED.definition().level(place.placement().z()).policy();
    }

    private static List<MapObject> ofKind(String... kinds) {
        return STORED.objects().stream()
                .filter(object -> List.of(kinds).contains(object.kind()))
                .toList();
    }

    private static CellPos middleOf(MapObject object) {
        CellBox box = object.placement().cells();
        return new CellPos(
                (box.minX() + box.maxX()) / 2,
                (box.minY() + box.maxY()) / 2,
                object.placement().z());
    }

    /** The cells whose middles no wall of these kinds covers. */
    private static Predicate<CellPos> outsideWalls(String... kinds) {
        Area walls = new Area();
        for (MapObject wall : ofKind(kinds)) {
            Shape.Outline outline = (Shape.Outline) wall.placement().shape();
            Path2D path = new Path2D.Double();
            List<Point> points = outline.points().stream()
                    .map(wall.placement().anchor()::plus)
                    .toList();
            path.moveTo((double) points.get(0).x(), (double) points.get(0).y());
            points.forEach(point -> path.lineTo((double) point.x(), (double) point.y()));
            int width = ((Role.Wall) wall.role()).widthUnits() * Point.SUBUNITS_PER_UNIT;
            walls.add(new Area(outline.closed() ? path : new BasicStroke(width).createStrokedShape(path)));
        }
        return cell -> {
            Point middle = Point.centreOf(cell.x(), cell.y());
            return cell.z() != 0 || !walls.contains((double) middle.x(), (double) middle.y());
        };
    }
}
