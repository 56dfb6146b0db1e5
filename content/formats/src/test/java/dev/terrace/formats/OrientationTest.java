package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.px;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.Layout;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.Point;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OrientationTest extends SourcesTestBase {
    static Stream<Arguments> layouts() {
        return Stream.of(
                Arguments.of("\"isometric\"", new Layout.Isometric(), 0),
                Arguments.of("\"oblique\" skewx=\"4\" skewy=\"-2\"", new Layout.Oblique(4, -2), 0),
                Arguments.of("\"staggered\"", new Layout.Staggered(Layout.Axis.Y, false), 1),
                Arguments.of(
                        "\"hexagonal\" staggeraxis=\"x\" staggerindex=\"even\" hexsidelength=\"6\"",
                        new Layout.Hexagonal(Layout.Axis.X, true, 6),
                        1));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void eachOrientationIsKeptAndAZigzagIsWarnedOf(String orientation, Layout layout, int warnings) {
        Imported map = read(orientation, layer("a", "", "0,268435457"));

        assertThat(map.level().grid().layout()).isEqualTo(layout);
        assertThat(map.tiles("a", 1, 0)).containsExactly(Tile.of("land/0,0", Tile.TURN_120_DEGREES));
        assertThat(map.report().warnings()).hasSize(warnings).allMatch(line -> line.contains("square grid"));
    }

    @Test
    void isometricObjectsFollowTheGridAndTheirTilesStandOnTheirMiddle() {
        Imported map = read("\"isometric\"", """
                <objectgroup offsetx="16">
                  <object id="1" x="32" y="48" width="16" height="8"/>
                  <object id="2" gid="1"/>
                  <object id="3" rotation="90"><polyline points="0,0 16,0"/></object>
                </objectgroup>""");

        assertThat(map.object(1).placement())
                .extracting(Placement::anchor, Placement::shape)
                .containsExactly(px(48, 32), new Shape.Box(px(0, 0), px(16, 8)));
        assertThat(map.object(2).placement().shape()).isEqualTo(new Shape.Box(px(-8, -16), px(8, 0)));
        assertThat(map.object(3).placement())
                .extracting(Placement::shape, Placement::rotationDegrees)
                .containsExactly(new Shape.Outline(List.of(px(0, 0), px(0, 16)), false), 0.0);
    }

    @Test
    void anObjectOnAStaggeredMapIsInTheCellThatItIsDrawnOver() {
        Imported map = read(
                "\"staggered\"", "<objectgroup><object id=\"1\" x=\"32\" y=\"32\"><point/></object></objectgroup>");

        assertThat(map.object(1).placement().anchor()).isEqualTo(Point.centreOf(1, 3));
    }

    @Test
    void anImageStartsAtTheLeftEdgeOfAnIsometricMap() {
        Imported map = read("\"isometric\"", "<imagelayer name=\"sky\"><image source=\"land.png\"/></imagelayer>");

        assertThat(map.layer("sky").images().get(0).xPx()).isEqualTo(-32);
    }

    private Imported read(String orientation, String content) {
        return sources.read("width=\"4\" height=\"4\" orientation=" + orientation, TILESET + content);
    }
}
