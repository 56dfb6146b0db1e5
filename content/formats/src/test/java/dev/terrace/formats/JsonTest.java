package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Property;
import dev.terrace.world.tile.TerrainSet;
import dev.terrace.world.tile.Tile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest extends SourcesTestBase {
    private static final String LAND = """
            {"firstgid": 1, "name": "land", "tilewidth": 16, "tileheight": 16, "image": "land.png"}""";

    @Test
    void jsonGivesTheSameMapAsXml() {
        Imported xml = sources.read("width=\"2\" height=\"1\"", """
                <tileset firstgid="1" name="land" tilewidth="16" tileheight="16">
                  <tileoffset x="1" y="2"/><image source="land.png" trans="ff00ff"/>
                  <tile id="1" type="rock" probability="0.5">
                    <properties><property name="light" type="int" value="3"/></properties>
                    <objectgroup><object width="4" height="4"/></objectgroup>
                    <animation><frame tileid="2" duration="90"/></animation>
                  </tile>
                  <wangsets><wangset name="Shore" type="corner">
                    <wangcolor name="Sand" color="#ff0000"/><wangtile tileid="1" wangid="0,1,0,1,0,0,0,0"/>
                  </wangset></wangsets>
                </tileset>
                <group name="G" opacity="0.5">
                  <layer id="4" name="a" width="2" height="1" visible="0"><data encoding="csv">2147483649,2</data></layer>
                  <imagelayer id="5" name="sky" repeaty="1"><image source="land.png"/></imagelayer>
                </group>
                <objectgroup id="6" name="things">
                  <object id="1" gid="2147483649" x="1.5" y="16"/>
                  <object id="2" width="8" height="4" rotation="10"><ellipse/></object>
                  <object id="3"><polyline points="0,0 1.5,2"/></object>
                  <object id="4" width="8" height="4"><text>Hello</text></object>
                  <object id="5" class="sign"><point/><properties>
                    <property name="data" type="color" value="#ff102030"/>
                    <property name="loot" type="class" propertytype="Loot"><properties>
                      <property name="rare" type="bool" value="true"/>
                      <property name="data" type="list"><item type="float" value="1.5"/><item value="gold"/></property>
                    </properties></property>
                  </properties></object>
                </objectgroup>""");

        Imported json = read("""
                {"height": 1, "layers": [
                  {"layers": [
                    {"data": [2147483649, 2], "height": 1, "id": 4, "name": "a", "type": "tilelayer", "visible": false, "width": 2},
                    {"id": 5, "image": "land.png", "name": "sky", "repeaty": true, "type": "imagelayer"}],
                   "name": "G", "opacity": 0.5, "type": "group"},
                  {"id": 6, "name": "things", "type": "objectgroup", "objects": [
                    {"id": 1, "gid": 2147483649, "x": 1.5, "y": 16},
                    {"id": 2, "width": 8, "height": 4, "rotation": 10, "ellipse": true},
                    {"id": 3, "polyline": [{"x": 0, "y": 0}, {"x": 1.5, "y": 2}]},
                    {"id": 4, "width": 8, "height": 4, "text": {"text": "Hello"}},
                    {"id": 5, "class": "sign", "point": true, "properties": [
                      {"name": "data", "type": "color", "value": "#ff102030"},
                      {"name": "loot", "type": "class", "propertytype": "Loot", "value": {"rare": true,
                        "data": [{"type": "float", "value": 1.5}, {"type": "string", "value": "gold"}]}}]}]}],
                 "tilesets": [{"firstgid": 1, "name": "land", "tilewidth": 16, "tileheight": 16, "image": "land.png",
                   "transparentcolor": "#ff00ff", "tileoffset": {"x": 1, "y": 2},
                   "tiles": [{"id": 1, "type": "rock", "probability": 0.5,
                     "properties": [{"name": "light", "type": "int", "value": 3}],
                     "objectgroup": {"objects": [{"width": 4, "height": 4}]},
                     "animation": [{"tileid": 2, "duration": 90}]}],
                   "wangsets": [{"name": "Shore", "type": "corner", "colors": [{"name": "Sand", "color": "#ff0000"}],
                     "wangtiles": [{"tileid": 1, "wangid": [0, 1, 0, 1, 0, 0, 0, 0]}]}]}],
                 "tileheight": 16, "tilewidth": 16, "type": "map", "version": "1.10", "width": 2}""");

        assertThat(json.report()).isEqualTo(xml.report());
        assertThat(json.chunks()).isEqualTo(xml.chunks());
        assertThat(json.map().objects()).hasSize(6).isEqualTo(xml.map().objects());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void chunksCanBeBase64(String compression) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(bytes);
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zstd" -> new ZstdOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(HexFormat.of().parseHex("020000f0" + "000000f0"));
        }
        String data = Base64.getEncoder().encodeToString(bytes.toByteArray()).replace("/", "\\/");

        Imported map = read(mapOf(LAND, """
                {"chunks": [{"data": "%s", "height": 1, "width": 2, "x": -33, "y": 5}, {"data": "%1$s", "height": 2, "width": 1}],
                 "compression": "%s", "encoding": "base64", "name": "a", "type": "tilelayer"}""".formatted(data, compression)));

        assertThat(map.tiles("a", -33, 5)).containsExactly(Tile.of("land/1,0", 15));
        assertThat(map.summary().tiles()).isEqualTo(2);
    }

    @Test
    void filesOfEitherKindUseThoseOfTheOther() {
        sources.write("sets/land.tsj", LAND.replace("land.png", "..\\\\land.png"));
        sources.write("rock.tsx", TILESET.replace("\"land\"", "\"rock\""));
        sources.write("a.tj", """
                {"object": {"gid": 2, "name": "Boulder"}, "tileset": {"firstgid": 1, "source": "rock.tsx"}}""");
        sources.write(
                "b.tx",
                "<template><tileset firstgid=\"1\" source=\"sets/land.tsj\"/><object gid=\"3\" name=\"Bush\"/></template>");

        Imported xml = sources.read("<objectgroup><object id=\"1\" template=\"a.tj\"/></objectgroup>");
        Imported json = read(mapOf(
                "", "{\"type\": \"objectgroup\", \"objects\": [{\"id\": 1, \"name\": \"\", \"template\": \"b.tx\"}]}"));

        assertThat(xml.object(1))
                .extracting(MapObject::name, MapObject::tile)
                .containsExactly("Boulder", Tile.of("rock/1,0"));
        assertThat(json.object(1))
                .extracting(MapObject::name, MapObject::tile)
                .containsExactly("Bush", Tile.of("land/2,0"));
    }

    @Test
    void filesFromBeforeTiled12KeepPropertiesByName() {
        Imported map = read(mapOf(LAND.replace("}", """
                , "tileproperties": {"1": {"solid": "true"}}, "terrains": [{"name": "Sand"}],
                "tiles": {"2": {"terrain": [0, -1, -1, -1]}}}"""), """
                {"type": "objectgroup", "objects": [{"id": 1, "properties": {"song": "a.ogg", "hp": 3}, "propertytypes": {"song": "file"}}]}"""));

        assertThat(map.type("land/1,0").traits().solid()).isTrue();
        assertThat(map.map().definition().tiles().terrainSets().get(0).members())
                .containsExactly(new TerrainSet.Member(Tile.of("land/2,0"), List.of(0, 0, 0, 0, 0, 0, 0, 1), 1));
        assertThat(map.object(1).properties())
                .isEqualTo(Map.of("song", new Property.FilePath("a.ogg"), "hp", new Property.Whole(3)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndCrLfChangeNothing(String charset) {
        String text = mapOf(
                LAND,
                "{\"type\": \"tilelayer\", \"name\": \"Forêt\",\n\"width\": 1, \"height\": 1, \"data\": [-2147483647]}");
        Path saved =
                sources.write("A.JSON", ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(Charset.forName(charset)));

        assertThat(run(Importer.of(saved)).tiles("Forêt", 0, 0))
                .containsExactly(Tile.of("land/0,0", Tile.FLIP_HORIZONTAL));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type": "cloud"}                                                | the type of <layer> is "cloud", but must be
            {"type": "tilelayer", "width": 2, "height": 1, "data": [1]}      | in layer "", it holds only 1 of its 2 x 1 cells
            {"type": "tilelayer", "width": 1, "height": 1, "data": [1.5]}    | a cell holds "1.5", which is not a tile's number
            {"type": "tilelayer", "width": 1, "height": 1, "data": 1}        | in layer "", the data is neither an array nor a text
            {"type": "tilelayer", "width": 1, "height": 1, "data": "A?AA"}   | it is not valid JSON
            {"type": "objectgroup", "objects": [1]}                          | "objects" must be an array of objects
            {"type": "group",}                                               | it is not valid JSON
            """)
    void aFaultIsNamedWithItsLine(String layer, String cause) {
        assertThat(sources.refusal(Importer.of(sources.write("a.tmj", mapOf(LAND, layer)))))
                .startsWith("a.tmj:2: " + cause);
    }

    @Test
    void otherFilesAndDeepNestingAreRefused() {
        assertThat(refusal("{\"type\": \"tileset\"}")).isEqualTo("a.tmj:1: it holds a tileset, not a Tiled map");
        assertThat(refusal("{\"width\": NaN}")).isEqualTo("a.tmj:1: it is not valid JSON: Non-standard token 'NaN'");
        assertThat(refusal("")).isEqualTo("a.tmj:1: it does not hold a JSON object");
        assertThat(refusal("{\"layers\": ["))
                .startsWith("a.tmj:1: it is not valid JSON")
                .doesNotContain("Source");
        assertThat(refusal("{\"layers\": [".repeat(100_000))).endsWith("nested deeper than the limit of 64");
        assertThat(refusal("{\"a\": " + "[".repeat(100_000))).endsWith("nested deeper than the limit of 64");
    }

    private String refusal(String text) {
        return sources.refusal(Importer.of(sources.write("a.tmj", text)));
    }

    private static String mapOf(String tileset, String layer) {
        return "{\"infinite\": true, \"tilewidth\": 16, \"tileheight\": 16, \"layers\": [\n" + layer
                + "], \"tilesets\": [" + tileset + "]}";
    }

    private Imported read(String text) {
        return run(Importer.of(sources.write("a.tmj", text)));
    }
}
