package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.map;
import static dev.terrace.formats.Sources.properties;
import static dev.terrace.formats.Sources.px;
import static dev.terrace.formats.Sources.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.Extent;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Property;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldFileTest extends SourcesTestBase {
    private static final String SIZE = "width=\"2\" height=\"1\"";

    @Test
    void mapsLieSideBySideAndShareTheirLayersAndTilesets() {
        sources.write("a.tmx", map(SIZE, TILESET + layer("Ground", "", "1,2") + layer("Over", "", "0,3")));
        sources.write("sub/b.tmx", map(SIZE, TILESET.replace("land.png", "../land.png") + layer("Ground", "", "4,0")));
        sources.write(
                "c.tmx",
                map(
                        SIZE,
                        TILESET.replace("\"1\"", "\"11\"") + layer("Ground", "", "15,0") + layer("Paths", "", "0,11")));

        Imported world = read(at("a.tmx", -32, 0) + "," + at("sub/b.tmx", 0, 0) + "," + at("c.tmx", 0, -16));

        assertThat(world.level().layers()).map(Layer::name).containsExactly("Ground", "Paths", "Over");
        assertThat(world.tiles("Ground", -1, 0)).containsExactly(Tile.of("land/1,0"));
        assertThat(world.tiles("Ground", 0, 0)).containsExactly(Tile.of("land~2/3,0"));
        assertThat(world.tiles("Ground", 0, -1)).containsExactly(Tile.of("land/0,1"));
        assertThat(world.level().extent()).isEqualTo(new Extent.Bounded(new CellBox(-2, -1, 1, 0)));
    }

    @Test
    void overlappingMapsLoseNothingAndKeepTheirPixels() {
        sources.write("a.tmx", map(SIZE, TILESET + layer("Ground", "", "1,2")));
        sources.write(
                "fine.tmx",
                map(SIZE, TILESET + layer("Ground", "", "3,4"))
                        .replaceFirst("16\" tileheight=\"16", "8\" tileheight=\"8"));

        Imported world = read(at("a.tmx", 0, 0) + "," + at("a.tmx", 19, -2) + "," + at("fine.tmx", 0, 0));

        assertThat(world.tiles("Ground", 1, 0))
                .containsExactly(Tile.of("land/1,0"), new Tile("land/0,0", 0, 3, -2, 255));
        assertThat(world.tiles("Ground", 0, 0))
                .containsExactly(
                        Tile.of("land/0,0"), new Tile("land/2,0", 0, 0, -8, 255), new Tile("land/3,0", 0, 8, -8, 255));
        assertThat(world.summary().tiles()).isEqualTo(6);
        assertThat(world.report().warnings()).singleElement().asString().endsWith("another grid: \"fine\"");
    }

    @Test
    void isometricMapsArePlacedByTheCornersOfTheirPictures() {
        sources.write("a.tmx", map("orientation=\"isometric\" " + SIZE, TILESET + layer("Ground", "", "1,0")));
        sources.write(
                "b.tmx", map("orientation=\"isometric\" width=\"1\" height=\"3\"", TILESET + layer("Ground", "", "2")));

        assertThat(read(at("a.tmx", 0, 0) + "," + at("b.tmx", 0, 16)).tiles("Ground", 2, 0))
                .containsExactly(Tile.of("land/1,0"));
    }

    @Test
    void patternsPlaceTheMapsThatTheyMatch() {
        for (String name : List.of("m-1_2.tmx", "m0_0.tmx", "m5_5.tmx.bak")) {
            sources.write(name, map(SIZE, TILESET + layer("Ground", "", "1,0")));
        }

        Imported world = run(Importer.of(sources.write("A.WORLD", """
                {"patterns": [{"regexp": "m(-?\\\\d+)_(\\\\d+)\\\\.tmx", "multiplierX": 32, "multiplierY": 16, "offsetX": 160}]}""")));

        assertThat(world.summary())
                .extracting(LevelSummary::tiles, LevelSummary::bounds)
                .containsExactly(2L, new CellBox(8, 0, 10, 2));
    }

    @Test
    void objectsGetIdsOfTheirOwnAndPortalsJoinTheMaps() {
        String objects = "<objectgroup><object id=\"1\" type=\"warp\">"
                + properties("dest_map=b", "dest_x=1", "dest_y=0", "key:object=2")
                + "</object><object id=\"2\" x=\"8\"/></objectgroup>";
        sources.write("a.tmx", map(SIZE, objects));
        sources.write("b.tmx", map(SIZE, objects));

        Imported world = read(at("a.tmx", 0, 0) + "," + at("b.tmx", 64, 32));

        assertThat(world.object(1).role()).isEqualTo(new Role.Portal(null, new CellPos(5, 2, 0)));
        assertThat(world.object(3).properties()).isEqualTo(Map.of("key", new Property.Reference(4)));
        assertThat(world.object(4).placement().anchor()).isEqualTo(px(72, 32));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            {"maps": [{"fileName": "gone.tmx"}]};         the map "gone.tmx" is missing
            {"maps": []};                                 the world has 0 maps
            {"patterns": [{"regexp": "(a"}]};             must be a regular expression: Unclosed group
            {"patterns": [{"regexp": "(a)"}]};            with two groups
            {"patterns": [{"regexp": "(a)(a)"}]};         no whole number for x in "aa"
            {"patterns": [{"regexp": "(.*a){20}(b)"}]};   more than the limit of 1000000 steps
            """)
    void aFaultyWorldIsRefused(String text, String cause) {
        sources.write("a".repeat(60) + ".tmx", map(SIZE, ""));

        assertThat(sources.refusal(Importer.of(sources.write("a.world", text))))
                .startsWith("a.world:1: ")
                .contains(cause);
    }

    private static String at(String file, int xPx, int yPx) {
        return "{\"fileName\": \"" + file + "\", \"x\": " + xPx + ", \"y\": " + yPx + "}";
    }

    private Imported read(String maps) {
        return run(Importer.of(sources.write("a.world", "{\"maps\": [" + maps + "]}")));
    }
}
