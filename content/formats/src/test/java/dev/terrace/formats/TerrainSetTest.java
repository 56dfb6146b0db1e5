package dev.terrace.formats;

import static dev.terrace.formats.Sources.land;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerrainSetTest extends SourcesTestBase {
    private static final String FENCE = """
            <tile id="1" probability="0.25"/>
            <wangsets><wangset name="Fence" type="edge">
              <wangcolor name="Wood" color="#804000" probability="2"/>
              <wangtile tileid="1" wangid="1,0,1,0,0,0,0,0"/>
            </wangset></wangsets>""";

    @Test
    void aWangSetBecomesATerrainSet() {
        assertThat(read(FENCE))
                .isEqualTo(new TerrainSet(
                        "Fence",
                        TerrainSet.Kind.EDGE,
                        List.of(new TerrainSet.Material("Wood", 0xFF804000, 2)),
                        List.of(new TerrainSet.Member(Tile.of("land/1,0"), List.of(1, 0, 1, 0, 0, 0, 0, 0), 0.25))));
    }

    @Test
    void allowedTurnsAreTilesOfTheSetToo() {
        assertThat(read("<transformations rotate=\"1\" preferuntransformed=\"1\"/>" + FENCE)
                        .members())
                .hasSize(4)
                .contains(new TerrainSet.Member(
                        Tile.of("land/1,0", Tile.FLIP_DIAGONAL | Tile.FLIP_HORIZONTAL),
                        List.of(0, 0, 1, 0, 1, 0, 0, 0),
                        0));
    }

    @Test
    void oldSetsNumberEdgesAndCornersApart() {
        TerrainSet set = read("""
                <wangsets><wangset name="Old">
                  <wangedgecolor name="Road"/><wangcornercolor name="Grass"/><wangtile tileid="0" wangid="0x10000011"/>
                </wangset></wangsets>""");

        assertThat(set.kind()).isEqualTo(TerrainSet.Kind.MIXED);
        assertThat(set.members().get(0).labels()).containsExactly(1, 2, 0, 0, 0, 0, 0, 2);
    }

    @Test
    void oldTerrainsAreACornerSet() {
        TerrainSet set = read(
                "<terraintypes><terrain name=\"Sand\"/><terrain name=\"Sea\"/></terraintypes><tile id=\"0\" terrain=\"0,1,,1\"/>");

        assertThat(set.kind()).isEqualTo(TerrainSet.Kind.CORNER);
        assertThat(set.members().get(0).labels()).containsExactly(0, 2, 0, 2, 0, 0, 0, 1);
    }

    private TerrainSet read(String content) {
        List<TerrainSet> sets =
                sources.read(land(content)).map().definition().tiles().terrainSets();
        assertThat(sets).hasSize(1);
        return sets.get(0);
    }
}
