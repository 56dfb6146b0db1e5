package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.land;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static dev.terrace.formats.Sources.px;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.space.CellPos;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollisionTest extends SourcesTestBase {
    private static final String TOP_QUARTER = "<object width=\"16\" height=\"4\"/>";
    private static final String WEDGE = "<object><polygon points=\"0,0 16,0 0,8\"/></object>";

    @Test
    void objectsOnACollisionLayerAreUnseenWallsThatPlayersDoNotStartIn() {
        Imported map = sources.read(TILESET + layer("Ground", "", "1,1,1,1,1,1") + """
                <objectgroup name="Collision">
                  <object id="1" x="16" width="64" height="16"/>
                  <object id="2" x="90" y="2"><point/></object>
                  <object id="3" type="light"/>
                </objectgroup>""");

        assertThat(map.object(1))
                .extracting(MapObject::role, MapObject::visible)
                .containsExactly(new Role.Wall(2, true), false);
        assertThat(map.object(3).role()).isEqualTo(new Role.Light(5));
        assertThat(map.summary().wallArea()).isEqualTo(4 * 32 * 32);
        assertThat(map.spawn()).isEqualTo(CellPos.ORIGIN);
        assertThat(map.report().warnings()).containsExactly("points block nothing: object 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            orthogonal | <object x="0.2" y="-0.3" width="15.7" height="16.4"/>
            orthogonal | <object width="8" height="16"/><object x="8" width="8" height="16"/>
            isometric  | <object><polygon points="8,0 16,8 8,16 0,8"/></object>
            staggered  | <object><polygon points="8,0 16,8 8,16 0,8"/></object>
            """)
    void shapesThatFillTheirCellMakeTheTileSolid(String orientation, String shapes) {
        Imported map = sources.read(
                "width=\"2\" height=\"1\" orientation=\"" + orientation + "\"", shaped(shapes) + layer("a", "", "1,2"));

        assertThat(map.summary().solid()).isEqualTo(1);
        assertThat(map.map().objects()).isEmpty();
    }

    @Test
    void anIsometricTilesetHasItsShapesOnTheDiamond() {
        Imported map = sources.read(
                "width=\"1\" height=\"1\" orientation=\"isometric\"",
                shaped(TOP_QUARTER)
                                .replace("<image", "<grid orientation=\"isometric\" width=\"16\" height=\"16\"/><image")
                        + layer("a", "", "1"));

        assertThat(map.object(1).placement().shape()).isEqualTo(new Shape.Box(px(0, 0), px(16, 4)));
    }

    @Test
    void rectanglesInARowAreOneWallThatIsNotCountedAsAnObject() {
        Imported map = sources.read(shaped(TOP_QUARTER) + layer("a", "id=\"1\"", "2,1,1,1")
                + "<objectgroup><object id=\"7\"/></objectgroup>");

        assertThat(map.map().objects()).hasSize(2);
        assertThat(map.object(8).placement())
                .isEqualTo(new Placement(0, 1, px(16, 0), new Shape.Box(px(0, 0), px(48, 4)), 0));
        assertThat(map.report().objects()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, 0, 16, 0, 0, 8",
        "2147483649, 16, 0, 0, 0, 16, 8",
        "1073741825, 0, 16, 16, 16, 0, 8",
        "2684354561, 16, 0, 16, 16, 8, 0"
    })
    void shapesFlipWithTheirTile(String gid, int x1, int y1, int x2, int y2, int x3, int y3) {
        Imported map = sources.read(shaped(WEDGE) + layer("a", "", gid));

        assertThat(map.object(1).placement().shape())
                .isEqualTo(new Shape.Outline(List.of(px(x1, y1), px(x2, y2), px(x3, y3)), true));
    }

    @Test
    void anObjectsTileBringsItsShapesScaledAndTurned() {
        Imported map = sources.read(
                shaped(TOP_QUARTER)
                        + "<objectgroup><object id=\"1\" gid=\"1\" x=\"64\" width=\"32\" height=\"32\" rotation=\"90\"/></objectgroup>");

        assertThat(map.object(2).placement())
                .extracting(Placement::anchor, Placement::shape)
                .containsExactly(px(64, 0), new Shape.Box(px(24, 0), px(32, 32)));
    }

    @Test
    void aTileThatSaysItIsNotSolidHasNoWalls() {
        Imported map = sources.read(shaped(WEDGE).replace("<objectgroup", properties("solid=false") + "<objectgroup")
                + layer("a", "", "1"));

        assertThat(map.map().objects()).isEmpty();
    }

    @Test
    void pastTheLimitCellsStandForTheShapes() {
        String tiles = shaped(WEDGE)
                .replace(
                        "</tileset>",
                        "<tile id=\"1\"><objectgroup><object width=\"16\" height=\"16\"><ellipse/></object></objectgroup></tile></tileset>");

        Imported map =
                sources.read("width=\"300\" height=\"300\"", tiles + layer("a", 300, 300, (x, y) -> x == 0 ? 2 : 1));

        assertThat(map.map().objects()).isEmpty();
        assertThat(map.summary().solid()).isEqualTo(300);
        assertThat(map.report().omitted()).singleElement().asString().contains("over 65536 walls");
    }

    private static String shaped(String shapes) {
        return land("<tile id=\"0\"><objectgroup>" + shapes + "</objectgroup></tile>");
    }
}
