package dev.terrace.world.internal.autotile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.TerrainSet.Kind;
import dev.terrace.world.tile.TerrainSet.Material;
import dev.terrace.world.tile.TerrainSet.Member;
import dev.terrace.world.tile.Tile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TerrainBrushTest {
    private static final int WATER = 1;
    private static final int SAND = 2;
    private static final int GRASS = 3;

    /** Water meets sand, and sand meets grass. A tile is named by its corners, clockwise from the north-east. */
    private static final TerrainSet SHORE = set(Kind.CORNER, 3, new int[][] {{WATER, SAND}, {SAND, GRASS}});

    /** A tile is named by its edges, clockwise from the north. */
    private static final TerrainSet WALL = set(Kind.EDGE, 1, new int[][] {{0, 1}});

    private final Map<CellPos, Tile> layer = new HashMap<>();

    @Test
    void grassInTheSeaGetsABeach() {
        flood();

        paint(SHORE, GRASS, cell(0, 0));

        assertThat(row(-3, 3, 0)).isEqualTo("1111 2211 3322 3333 2233 1122 1111");
    }

    @Test
    void aSetWithNoBorderToBareGroundEndsWhereItIsPaintedOrErased() {
        layer.put(cell(-1, 0), Tile.of("rock"));
        paint(SHORE, WATER, cell(0, 0), cell(1, 0), cell(2, 0), cell(3, 0));
        assertThat(row(-2, 4, 0)).isEqualTo("- rock 1111 1111 1111 1111 -");

        paint(SHORE, SAND, cell(3, 0));
        paint(SHORE, TerrainSet.NO_MATERIAL, cell(1, 0));
        assertThat(row(-2, 4, 0)).isEqualTo("- rock 1111 - 2211 2222 -");
        assertThat(layer).hasSize(5);
    }

    @Test
    void allTilesStillFitAfterAnyStrokes() {
        flood();
        Autotiler tiler = new Autotiler(SHORE);
        Random random = new Random(1);

        for (int i = 0; i < 200; i++) {
            CellPos start = cell(random.nextInt(-6, 6), random.nextInt(-6, 6));
            int material = random.nextInt(WATER, GRASS + 1);
            paint(SHORE, material, start, start.step(Direction.ALL.get(random.nextInt(8))));

            assertThat(layer.get(start).type())
                    .isEqualTo(String.valueOf(material).repeat(4));
            assertThat(layer.keySet())
                    .filteredOn(cell -> cell.x() < 12 && cell.y() < 12)
                    .allMatch(cell -> {
                        int corner = TileLabels.get(tiler.labelsOf(layer.get(cell)), Direction.SE);
                        return corner == TileLabels.get(tiler.labelsOf(layer.get(cell.step(Direction.E))), Direction.SW)
                                && corner
                                        == TileLabels.get(
                                                tiler.labelsOf(layer.get(cell.step(Direction.S))), Direction.NE)
                                && corner
                                        == TileLabels.get(
                                                tiler.labelsOf(layer.get(cell.step(Direction.SE))), Direction.NW);
                    });
        }
    }

    @Test
    void paintingWhatIsThereChangesNothing() {
        flood();

        assertThat(new TerrainBrush(SHORE).paint(List.of(cell(0, 0)), WATER, layer::get))
                .isEmpty();
    }

    @Test
    void wallsJoinTheirNeighboursAndPartWhenErased() {
        paint(WALL, 1, cell(0, 0));
        assertThat(row(-1, 1, 0)).isEqualTo("- 0000 -");

        paint(WALL, 1, cell(1, 0), cell(2, 0));
        assertThat(row(-1, 3, 0)).isEqualTo("- 0100 0101 0001 -");

        paint(WALL, TerrainSet.NO_MATERIAL, cell(1, 0));
        assertThat(row(-1, 3, 0)).isEqualTo("- 0000 - 0000 -");
    }

    @Test
    void tilesWithTheSameLabelsAreChosenByWeight() {
        List<Integer> labels = Collections.nCopies(8, 1);
        Autotiler tiler = new Autotiler(new TerrainSet(
                "grass",
                Kind.MIXED,
                List.of(new Material("grass", 0, 1)),
                List.of(
                        new Member(Tile.of("never"), labels, 0),
                        new Member(Tile.of("often"), labels, 3),
                        new Member(Tile.of("seldom"), labels, 1))));
        long all = tiler.labelsOf(Tile.of("never"));

        assertThat(Stream.of(0, 0.25, 0.5, 0.75)
                        .map(roll -> tiler.pick(all, roll.doubleValue()).type()))
                .containsExactly("often", "often", "often", "seldom");
        assertThat(tiler.pick(TileLabels.NONE, 0)).isNull();
    }

    @Test
    void aLabelMustNameAMaterial() {
        List<Member> members = List.of(new Member(Tile.of("moat"), Collections.nCopies(8, 2), 1));

        assertThatThrownBy(() -> new TerrainSet("wall", Kind.EDGE, WALL.materials(), members))
                .hasMessage("a material of moat in wall is 2, but must be from 0 to 1");
    }

    private static TerrainSet set(Kind kind, int materials, int[][] pairs) {
        List<Member> members = new ArrayList<>();
        for (int[] pair : pairs) {
            for (int mask = 0; mask < 16; mask++) {
                List<Integer> labels = new ArrayList<>();
                StringBuilder name = new StringBuilder();
                for (Direction side : Direction.ALL) {
                    labels.add(kind.uses(side) ? pair[mask >> (side.code() / 2) & 1] : 0);
                    name.append(kind.uses(side) ? labels.get(side.code()) : "");
                }
                members.add(new Member(Tile.of(name.toString()), labels, 1));
            }
        }
        return new TerrainSet("set", kind, Collections.nCopies(materials, new Material("", 0, 1)), members);
    }

    private void flood() {
        for (int i = 0; i < 25 * 25; i++) {
            layer.put(cell(i % 25 - 12, i / 25 - 12), Tile.of("1111"));
        }
    }

    private void paint(TerrainSet set, int material, CellPos... cells) {
        new TerrainBrush(set)
                .paint(List.of(cells), material, layer::get)
                .forEach(change -> layer.put(change.cell(), change.tile()));
    }

    private String row(int fromX, int toX, int y) {
        return IntStream.rangeClosed(fromX, toX)
                .mapToObj(x -> layer.get(cell(x, y)))
                .map(tile -> tile == null ? "-" : tile.type())
                .collect(Collectors.joining(" "));
    }

    private static CellPos cell(int x, int y) {
        return new CellPos(x, y, 0);
    }
}
