package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.properties;
import static dev.terrace.formats.Sources.px;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Placement;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.map.Shape;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectTest extends SourcesTestBase {
    @Test
    void everyShapeIsKept() {
        Imported map = sources.read("""
                <objectgroup id="9" offsetx="4">
                  <object id="1" name="Inn" type="house" x="12" y="-8.5" width="32" height="16" rotation="30" visible="0"/>
                  <object id="2" class="pond" width="8" height="4"><ellipse/></object>
                  <object id="3"><point/></object>
                  <object id="4"><polygon points="0,0 16,0 -8,1.5"/></object>
                  <object id="5"><polyline points="0,0 1e1,2"/></object>
                  <object id="6" width="8" height="4"><text wrap="1">Keep out</text></object>
                  <object id="7" width="8" height="4"><capsule/></object>
                </objectgroup>""");

        Placement inn = new Placement(0, 9, px(16, -8.5), new Shape.Box(px(0, 0), px(32, 16)), 30);
        assertThat(map.object(1))
                .isEqualTo(new MapObject(1, "Inn", "house", inn, null, false, new Role.Scenery(), Map.of()));
        assertThat(map.object(2).kind()).isEqualTo("pond");
        assertThat(map.map().objects().subList(1, 6))
                .map(object -> object.placement().shape())
                .containsExactly(
                        new Shape.Ellipse(px(0, 0), px(8, 4)),
                        new Shape.Spot(),
                        new Shape.Outline(List.of(px(0, 0), px(16, 0), px(-8, 1.5)), true),
                        new Shape.Outline(List.of(px(0, 0), px(10, 2)), false),
                        new Shape.Box(px(0, 0), px(8, 4)));
        Shape.Outline capsule = (Shape.Outline) map.object(7).placement().shape();
        assertThat(capsule.points())
                .contains(px(2, 0), px(6, 0), px(8, 2), px(6, 4), px(2, 4), px(0, 2))
                .doesNotHaveDuplicates();
        assertThat(map.object(6).properties()).containsEntry("text", new Property.Text("Keep out"));
        assertThat(map.report().omitted()).singleElement().asString().startsWith("the drawing of texts");
    }

    @ParameterizedTest
    @CsvSource({"'', 0, -16", "topleft, 0, 0", "center, -16, -8", "bottom, -16, -16", "right, -32, -8"})
    void aTileObjectIsAnchoredAsItsTilesetSays(String alignment, int leftPx, int topPx) {
        Imported map = sources.read(TILESET.replace("name=", "objectalignment=\"" + alignment + "\" name=")
                + "<objectgroup><object id=\"1\" gid=\"2147483649\" width=\"32\"/></objectgroup>");

        assertThat(map.object(1).tile()).isEqualTo(Tile.of("land/0,0", Tile.FLIP_HORIZONTAL));
        assertThat(map.object(1).placement().shape())
                .isEqualTo(new Shape.Box(px(leftPx, topPx), px(leftPx + 32, topPx + 16)));
    }

    @Test
    void propertiesKeepTheirTypesAndNest() {
        Imported map = sources.read("""
                <objectgroup><object id="1"><properties>
                  <property name="note">two
                lines</property>
                  <property name="count" type="int" value="-3"/>
                  <property name="broken" type="int" value="many"/>
                  <property name="speed" type="float" value="1.5"/>
                  <property name="open" type="bool" value="true"/>
                  <property name="glow" type="color" value="#80ff0000"/>
                  <property name="song" type="file" value="../a.ogg"/>
                  <property name="key" type="object" value="4"/>
                  <property name="loot" type="class" propertytype="Loot"><properties>
                    <property name="coins" type="list"><item type="int" value="1"/><item value="gold"/></property>
                  </properties></property>
                </properties></object></objectgroup>""");

        Property coins = new Property.Items(List.of(new Property.Whole(1), new Property.Text("gold")));
        assertThat(map.object(1).properties())
                .isEqualTo(Map.of(
                        "note", new Property.Text("two\nlines"),
                        "count", new Property.Whole(-3),
                        "broken", new Property.Text("many"),
                        "speed", new Property.Real(1.5),
                        "open", new Property.Flag(true),
                        "glow", new Property.Colour(0x80FF0000),
                        "song", new Property.FilePath("../a.ogg"),
                        "key", new Property.Reference(4),
                        "loot", new Property.Group("Loot", Map.of("coins", coins))));
    }

    @Test
    void anObjectTakesWhatItLacksFromItsTemplateAndThenItsTile() {
        sources.write(
                "props.tsx",
                "<tileset name=\"props\" tilewidth=\"16\" tileheight=\"16\"><image source=\"land.png\"/>"
                        + "<tile id=\"1\" type=\"chest\">" + properties("solid=true", "a=tile", "b=tile", "c=tile")
                        + "</tile></tileset>");
        sources.write(
                "kit/chest.tx",
                "<template><tileset firstgid=\"1\" source=\"../props.tsx\"/><object name=\"Chest\" gid=\"2\">"
                        + properties("b=template", "c=template") + "</object></template>");
        sources.write("kit/pond.tx", "<template><object width=\"8\" height=\"4\"><ellipse/></object></template>");

        Imported map = sources.read(TILESET + "<tileset firstgid=\"9\" source=\"props.tsx\"/><objectgroup>"
                + "<object id=\"1\" template=\"kit/chest.tx\">" + properties("c=own") + "</object>"
                + "<object id=\"2\" template=\"kit/chest.tx\" name=\"Crate\" gid=\"2\"/>"
                + "<object id=\"3\" template=\"kit/pond.tx\" width=\"2\"/></objectgroup>");

        assertThat(map.object(1))
                .extracting(MapObject::name, MapObject::kind, MapObject::tile)
                .containsExactly("Chest", "chest", Tile.of("props/1,0+solid"));
        assertThat(map.object(1).properties().values())
                .containsExactly(new Property.Text("tile"), new Property.Text("template"), new Property.Text("own"));
        assertThat(map.object(2))
                .extracting(MapObject::name, MapObject::tile)
                .containsExactly("Crate", Tile.of("land/1,0"));
        assertThat(map.object(3).placement().shape()).isEqualTo(new Shape.Ellipse(px(0, 0), px(2, 4)));
        assertThat(map.type("props~2/1,0")).isNull();
    }

    @Test
    void objectsWithoutAnIdOfTheirOwnGetOne() {
        Imported map = sources.read(
                "<objectgroup><object name=\"a\"/><object id=\"1\" name=\"b\"/><object id=\"1\" name=\"c\"/></objectgroup>");

        assertThat(map.map().objects()).map(MapObject::name).containsExactly("b", "a", "c");
    }

    @Test
    void anObjectOutsideTheWorldIsRefusedWithItsLine() {
        assertThat(sources.refusal("<objectgroup>\n<object x=\"1e30\"/></objectgroup>"))
                .startsWith("map.tmx:3: an object reaches past");
    }
}
