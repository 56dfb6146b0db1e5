package dev.terrace.world.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Shape;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoordinatesTest {
    @ParameterizedTest
    @CsvSource({"-33,-2,31", "-32,-1,0", "-1,-1,31", "0,0,0", "31,0,31", "32,1,0", "1000000000,31250000,0"})
    void cellsDivideIntoChunksWithFloor(int cell, int chunk, int within) {
        CellPos pos = new CellPos(cell, cell, -3);

        assertThat(pos.chunk()).isEqualTo(new ChunkPos(chunk, chunk, -3));
        assertThat(pos.indexInChunk()).isEqualTo(within * 32 + within);
        assertThat(pos.chunk().cell(pos.indexInChunk())).isEqualTo(pos);
        assertThat(Point.centreOf(cell, cell).cell(-3)).isEqualTo(pos);
    }

    @Test
    void keysHoldEveryCornerOfTheWorld() {
        int[] axis = {ChunkPos.MIN, -1, 0, 1, ChunkPos.MAX};
        for (int x : axis) {
            for (int y : axis) {
                for (int z : new int[] {-WorldLimits.MAX_LEVEL, -1, 0, WorldLimits.MAX_LEVEL}) {
                    ChunkPos pos = new ChunkPos(x, y, z);
                    assertThat(ChunkPos.fromKey(pos.key())).isEqualTo(pos);
                }
            }
        }
    }

    @Test
    void aCellBeyondTheEdgeIsRefusedWithTheRange() {
        assertThatThrownBy(() -> new CellPos(1 << 30, 0, 0))
                .hasMessage("x is 1073741824, but must be from -1073741823 to 1073741823");
    }

    @Test
    void directionsAreFoundByCodeAndByStep() {
        for (Direction direction : Direction.ALL) {
            assertThat(Direction.ALL.get(direction.code())).isEqualTo(direction);
            assertThat(Direction.ofStep(direction.dx(), direction.dy())).isEqualTo(direction);
        }
        assertThat(Direction.ofStep(0, 0)).isNull();
        assertThat(Direction.ofStep(2, 0)).isNull();
    }

    @Test
    void theCellsOfAPlacementStopAtTheEdgeOfTheRange() {
        int edge = WorldLimits.MAX_COORDINATE_CELLS;
        Shape box = new Shape.Box(Point.cornerOf(-2, -2), Point.cornerOf(5, 5));
        Point beyond = new Point(Long.MAX_VALUE, Long.MIN_VALUE);

        assertThat(new Placement(0, 0, Point.cornerOf(edge, -edge), box, 0).cells())
                .isEqualTo(new CellBox(edge - 2, -edge, edge, -edge + 4));
        assertThat(new Placement(0, 0, beyond, box, 30).cells()).isEqualTo(new CellBox(edge, -edge, edge, -edge));
    }
}
