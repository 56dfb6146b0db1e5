package dev.terrace.art.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.ContentHash;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.ChunkTraits;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DemoMapTest {
    private static final CellPos TOWER_TOP = new CellPos(-18, -12, 3);

    private final MemoryMap map = new MemoryMap();
    private final Map<ChunkPos, ChunkTraits> traits = new HashMap<>();

    @BeforeEach
    void write() {
        DemoMap.writeTo(map);
    }

    @Test
    void usesOnlyTilesAndImagesThatItHolds() {
        Set<String> used = new HashSet<>();
        for (Level level : map.definition().levels()) {
            map.chunkPositions(level.z())
                    .forEach(pos -> used.addAll(map.chunk(pos).typeNames()));
        }
        for (MapObject object : map.objects()) {
            if (object.tile() != null) {
                used.add(object.tile().type());
            }
            if (object.role() instanceof Role.Door door) {
                used.add(door.openTile().type());
            }
        }

        assertThat(used).allSatisfy(name -> {
            TileType type = map.definition().tiles().find(name);
            assertThat(type).as(name).isNotNull();
            assertThat(type.images())
                    .allMatch(hash -> ContentHash.of(map.asset(hash)).equals(hash));
        });
    }

    @Test
    void theSpawnHasRoomForACrowdUnderOpenSky() {
        CellPos spawn = map.definition().spawn();
        for (int i = 0; i < 25; i++) {
            CellPos cell = spawn.plus(i % 5 - 2, i / 5 - 2, 0);
            assertThat(isWalkable(cell)).as("%s", cell).isTrue();
            for (int up = 1; up <= 3; up++) {
                assertThat(flags(cell.plus(0, 0, up))).isEqualTo(CellFlags.INSIDE);
            }
        }
    }

    @Test
    void aWalkerReachesEveryDoorStairAndPlateAndTheEndOfThePier() {
        assertThat(reachedOnFoot())
                .containsAll(map.objects().stream().map(DemoMapTest::cellOf).toList())
                .anyMatch(cell -> cell.y() > 25
                        && map.chunk(cell.chunk())
                                .get(Draft.FLOORS.id(), cell.indexInChunk())
                                .tiles()
                                .get(0)
                                .type()
                                .startsWith("pier"));
    }

    @Test
    void stairsLeadBesideStairsThatLeadBack() {
        Map<CellPos, CellPos> portals = portals();

        assertThat(portals).isNotEmpty().allSatisfy((from, target) -> {
            CellPos otherEnd = new CellPos(from.x(), from.y(), target.z());
            assertThat(isWalkable(target)).as("%s", target).isTrue();
            assertThat(Direction.ofStep(target.x() - from.x(), target.y() - from.y()))
                    .isNotNull();
            assertThat(portals).doesNotContainKey(target);
            assertThat(portals.get(otherEnd).z()).isEqualTo(from.z());
        });
    }

    @Test
    void onlyAFlyerReachesTheTopOfTheTower() {
        Set<CellPos> byAir = reached(cell -> {
            List<CellPos> next = neighbours(cell);
            if (!CellFlags.closesBoundary(flags(cell.plus(0, 0, 1)))) {
                next.add(cell.plus(0, 0, 1));
            }
            next.removeIf(other -> !CellFlags.isPassable(flags(other)));
            return next;
        });

        assertThat(isWalkable(TOWER_TOP)).isTrue();
        assertThat(byAir.contains(TOWER_TOP)).isTrue();
        assertThat(reachedOnFoot()).noneMatch(cell -> cell.z() == TOWER_TOP.z());
    }

    @Test
    void theCellarIsDarkButForItsTorches() {
        Level cellar = map.definition().level(-1);

        assertThat(cellar.policy().fog()).isEqualTo(Fog.SIGHT);
        assertThat(cellar.policy().ambientLight()).isZero();
        assertThat(map.chunkPositions(-1))
                .anyMatch(pos -> !traitsOf(pos).lights().isEmpty());
    }

    private Set<CellPos> reachedOnFoot() {
        Map<CellPos, CellPos> portals = portals();
        return reached(cell -> portals.containsKey(cell)
                ? List.of(portals.get(cell))
                : neighbours(cell).stream().filter(this::isWalkable).toList());
    }

    private Set<CellPos> reached(Function<CellPos, List<CellPos>> moves) {
        Set<CellPos> seen = new HashSet<>();
        Deque<CellPos> open = new ArrayDeque<>(List.of(map.definition().spawn()));
        while (!open.isEmpty()) {
            moves.apply(open.remove()).stream().filter(seen::add).forEach(open::add);
        }
        return seen;
    }

    private static List<CellPos> neighbours(CellPos cell) {
        return Direction.ALL.stream()
                .filter(way -> !way.isDiagonal())
                .map(cell::step)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Map<CellPos, CellPos> portals() {
        return map.objects().stream()
                .filter(object -> object.role() instanceof Role.Portal)
                .collect(Collectors.toMap(DemoMapTest::cellOf, object -> ((Role.Portal) object.role()).target()));
    }

    private static CellPos cellOf(MapObject object) {
        return object.placement().anchor().cell(object.placement().z());
    }

    private boolean isWalkable(CellPos cell) {
        return CellFlags.isWalkable(flags(cell), CellFlags.LAND);
    }

    private int flags(CellPos cell) {
        return map.definition().level(cell.z()) == null
                ? 0
                : traitsOf(cell.chunk()).flags(cell.indexInChunk());
    }

    private ChunkTraits traitsOf(ChunkPos pos) {
        MapDefinition definition = map.definition();
        return traits.computeIfAbsent(
                pos, key -> new ChunkTraits(pos, map.chunk(pos), definition.level(pos.z()), definition.tiles()));
    }
}
