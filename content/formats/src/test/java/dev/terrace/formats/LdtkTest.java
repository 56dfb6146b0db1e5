package dev.terrace.formats;

import static dev.terrace.formats.LdtkSources.TILES;
import static dev.terrace.formats.LdtkSources.definition;
import static dev.terrace.formats.LdtkSources.field;
import static dev.terrace.formats.LdtkSources.json;
import static dev.terrace.formats.LdtkSources.layer;
import static dev.terrace.formats.LdtkSources.level;
import static dev.terrace.formats.LdtkSources.project;
import static dev.terrace.formats.LdtkSources.tile;
import static dev.terrace.formats.LdtkSources.tiles;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LdtkTest extends SourcesTestBase {
    private static final CellBox ROOM = new CellBox(0, 0, 3, 1);

    @Test
    void tilesKeepTheirOrderFlipsAlphaAndPlaceOffTheGrid() {
        Sources.Imported map = read(project(
                TILES, level("", tiles(tile(16, 0, "'f':1"), tile(20, 3, "'f':2,'a':0.5,'src':[48,16]"))), ""));

        assertThat(map.tiles("Art", 1, 0))
                .containsExactly(
                        Tile.of("Land:1,0", Tile.FLIP_HORIZONTAL), new Tile("Land:3,1", Tile.FLIP_VERTICAL, 4, 3, 128));
        assertThat(List.of(map.frame("Land:3,1").xPx(), map.frame("Land:3,1").yPx()))
                .containsExactly(48, 16);
        assertThat(List.of(
                        map.summary().tiles(),
                        map.summary().flipped(),
                        map.report().tiles()))
                .containsOnly(2L);
    }

    @Test
    void aLevelIsWalkableWithoutTilesAndEndsAtItsEdge() {
        Sources.Imported map = read(project(TILES, level("'worldX':-32,'worldY':-16"), ""));
        assertThat(CellLetters.of(map.map(), 0, new CellBox(-3, -1, 2, 1))).isEqualTo(" .... / .... /      ");
    }

    @Test
    void layersAreListedFromTheTopWithTheirOpacityOffsetAndVisibility() {
        String roof = definition(2, "AutoLayer", "Roof", "'displayOpacity':0.2");
        String over = layer(
                2,
                "AutoLayer",
                "'__tilesetDefUid':7,'__pxTotalOffsetX':-4,'visible':false,'autoLayerTiles':[" + tile(0, 0, "") + "]");
        Sources.Imported map = read(project(roof + "," + TILES, level("", over, tiles(tile(0, 0, ""))), ""));

        assertThat(map.level().layers()).extracting(Layer::name).endsWith("Art", "Roof");
        assertThat(map.layer("Roof"))
                .extracting(Layer::visible, Layer::depth, layer -> layer.style().tintArgb())
                .containsExactly(false, Layer.Depth.ABOVE_ACTORS, 0x33FFFFFF);
        assertThat(map.tiles("Roof", -1, 0)).containsExactly(new Tile("Land:1,0", 0, 12, 0, 255));
    }

    @Test
    void aSmallTileWithPaddingIsPlacedByThePivot() {
        String small = project(
                        definition(1, "Tiles", "Art", "'tilePivotX':0.5,'tilePivotY':1"),
                        level("", tiles(tile(0, 0, "'src':[11,1]"))),
                        "")
                .replace("\"tileGridSize\":16", "\"tileGridSize\":8,\"padding\":1,\"spacing\":2");
        assertThat(read(small).tiles("Art", 0, 0)).containsExactly(new Tile("Land:1,0", 0, 4, 0, 255));
    }

    @ParameterizedTest
    @CsvSource({"LinearHorizontal, 4, 0", "LinearVertical, 0, 2", "Free, -10, 5", "GridVania, -10, 5"})
    void theLayoutPlacesLevels(String layout, int x, int y) {
        String levels = level("'pxWid':60") + "," + level("'worldX':-160,'worldY':80", tiles(tile(0, 0, "")));
        assertThat(read(project(TILES, levels, "").replace("Free", layout))
                        .summary()
                        .bounds())
                .isEqualTo(new CellBox(x, y, x, y));
    }

    @Test
    void depthsAreLinkedLevels() {
        MapDefinition map = read(project(
                        TILES, level("") + "," + level("'worldDepth':1") + "," + level("'worldDepth':-2"), ""))
                .map()
                .definition();

        assertThat(map.levels()).extracting(Level::z).containsExactly(-2, 0, 1);
        assertThat(List.of(map.isLinkedAbove(-2), map.isLinkedAbove(0))).containsExactly(false, true);
    }

    @Test
    void worldsLieSideBySide() {
        String world = "{'identifier':'Isle','worldLayout':'Free','levels':[" + level("", tiles(tile(0, 0, ""))) + "]}";
        Sources.Imported map =
                read(project(TILES, "", "").replace("\"worlds\":[]", json("'worlds':[" + world + "," + world + "]")));

        assertThat(map.summary().bounds()).isEqualTo(new CellBox(0, 0, 4 + 64, 0));
        assertThat(map.report().warnings()).singleElement().asString().contains("side by side", "Isle");
    }

    @Test
    void anExternalLevelReadsAsAnEmbeddedOneHoweverItsPathIsSpelled() {
        String level = level("", tiles(tile(16, 16, "")));
        sources.write("My game/Hallé.ldtkl", "\uFEFF" + json(level).replace(",", ",\r\n"));
        String external = level("'externalRelPath':'my game\\\\Hallé.LDTKL'").replace("[]", "null");

        assertThat(read(project(TILES, external, "")).chunks())
                .isEqualTo(read(project(TILES, level, "")).chunks());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Terrain    | walls,deep_water,Lava,pit | #~^_/....",
                "Collisions | dirt,ladder,water,stone   | =.~=/....",
                "Walls      | a,wall_ladder,c,bg_wall   | #.##/....",
                "Zones      | a,solid,no_wall,d         | .=../...."
            })
    void namesGiveValuesTheirTraits(String layer, String names, String expected) {
        assertThat(CellLetters.of(
                        read(intGrid(layer, names, "'intGridCsv':[1,2,3,4,0,0,0,0]"))
                                .map(),
                        0,
                        ROOM))
                .isEqualTo(expected);
    }

    @Test
    void valuesWithNoTilesShowTheirColoursAndUnknownOnesCanBeMadeSolid() {
        Path file = sources.write("a.ldtk", intGrid("Zones", "red", "'intGridCsv':[0,1,0,0,0,0,0,0]"));
        Sources.Imported map = Sources.run(Importer.of(file));

        assertThat(map.layer("Zones (values)").visible()).isTrue();
        assertThat(map.image(map.tiles("Zones (values)", 1, 0).get(0).type()).getRGB(15, 15))
                .isEqualTo(0xFFFF0000);
        assertThat(map.report().warnings()).singleElement().asString().contains("--solid-layer", "Zones:red");
        assertThat(CellLetters.of(
                        Sources.run(Importer.of(file).withSolidLayers(List.of("zones")))
                                .map(),
                        0,
                        ROOM))
                .isEqualTo(".=../....");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'__gridSize':32,'__cWid':2,'__cHei':1,'intGridCsv':[0,1]                            | ..##/..##",
                "'__gridSize':8,'__cWid':8,'__cHei':2,'intGridCsv':[1,0,1,1,1,1,0,0,0,0,0,0,1,1,0,0] | .##./....",
                "'intGrid':[{'coordId':5,'v':0}]                                                     | ..../.#.."
            })
    void coarserFinerAndOldGridsGiveTheCellsThatTheyCover(String grid, String expected) {
        assertThat(CellLetters.of(read(intGrid("Terrain", "wall", grid)).map(), 0, ROOM))
                .isEqualTo(expected);
    }

    @Test
    void aTaggedTileGivesItsCellTheTagsMeaning() {
        String tagged = project(TILES, level("", tiles(tile(16, 0, ""), tile(32, 0, "'t':2"))), "")
                .replace(
                        "\"pxHei\":32,\"tile",
                        json("'enumTags':[{'enumValueId':'Water','tileIds':[1]}],'pxHei':32,'tile"));
        assertThat(CellLetters.of(read(tagged).map(), 0, ROOM)).isEqualTo(".~../....");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'art/land.aseprite'", "null,'embedAtlas':'LdtkIcons'"})
    void aTilesetThatCannotBeDecodedGetsAStandInOfItsMeanColours(String path) {
        Sources.Imported map = read(project(TILES, level("", tiles(tile(0, 0, ""))), "")
                .replace("\"land.png\"", json(path + ",'cachedPixelData':{'averageColors':'0000f48c'}")));

        assertThat(map.image("Land:1,0").getRGB(20, 4)).isEqualTo(0xFF4488CC);
        assertThat(map.report().warnings()).singleElement().asString().contains("stand in", "Land");
    }

    @Test
    void aBackgroundIsCroppedAndScaledOverItsColour() {
        String background =
                "'worldX':160,'__bgColor':'#102030','bgRelPath':'land.png','__bgPos':{'topLeftPx':[2,3],'scale':[0.5,2],'cropRect':[8,0,40,10.2]}";
        Sources.Imported map = read(project(TILES, level(background), ""));

        assertThat(map.level().layers().get(0).images())
                .containsExactly(
                        new LayerImage("background:#102030", 160, 0, 64, 32, false, false),
                        new LayerImage("land.png:8,0,40x10", 162, 3, 20, 20, false, false));
        assertThat(map.image("background:#102030").getRGB(0, 0)).isEqualTo(0xFF102030);
    }

    @Test
    void aRepeatingBackgroundEndsWithItsLevel() {
        Sources.Imported map = read(project(TILES, level("'pxWid':80,'bgRelPath':'land.png','bgPos':'Repeat'"), ""));
        assertThat(map.level().layers().get(0).images())
                .extracting(LayerImage::xPx, LayerImage::widthPx)
                .containsExactly(tuple(0, 64), tuple(64, 16));
    }

    @Test
    void whatIsLeftOutIsListed() {
        String layer = definition(1, "AutoLayer", "Sky", "'parallaxFactorX':0.5,'autoRuleGroups':[{}]");
        assertThat(String.join(
                        "\n",
                        read(project(layer, level("'fieldInstances':[" + field("Music", "String", "'a'") + "]"), ""))
                                .report()
                                .omitted()))
                .contains("parallax", "the rules", "\"Music\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'land.png'          | 'gone.png'          | a.ldtk: at /defs/tilesets/0/relPath: the image 'gone.png' is missing",
                "'px':[0,0]          | 'px':[0,'x']        | a.ldtk: at /levels/0/layerInstances/0/gridTiles/0/px/1: a number is needed",
                "'__tilesetDefUid':7 | '__tilesetDefUid':8 | a.ldtk: at /levels/0/layerInstances/0/__tilesetDefUid: the project has no tileset with the uid 8",
                "'layerInstances'    | 'externalRelPath':'b.ldtkl','x' | a.ldtk: at /levels/0/externalRelPath: the level file 'b.ldtkl' is missing",
                "'pxWid':64,'pxHei':32,'l | 'pxWid':99999,'pxHei':99999,'l | a.ldtk: at /levels/0: the number of cells in a level is 39062500, but",
                "'Free'              | 'Spiral'            | a.ldtk: at /worldLayout: the layout 'Spiral' is not known",
                "'levels':[          | 'levels':[[         | a.ldtk:1: it is not valid JSON"
            })
    void aFaultIsNamedWithItsPlace(String sound, String damaged, String message) {
        String text = project(TILES, level("", tiles(tile(0, 0, ""))), "").replace(json(sound), json(damaged));
        assertThat(sources.refusal(Importer.of(sources.write("a.ldtk", text)))).startsWith(json(message));
    }

    private static String intGrid(String layer, String names, String grid) {
        String values = Pattern.compile(",")
                .splitAsStream(names)
                .map(name -> "{'identifier':'" + name + "','color':'#FF0000'}")
                .collect(Collectors.joining(","));
        return project(
                definition(2, "IntGrid", layer, "'intGridValues':[" + values + "]"),
                level("", layer(2, "IntGrid", grid)),
                "");
    }

    private Sources.Imported read(String project) {
        return Sources.run(Importer.of(sources.write("a.ldtk", project)));
    }
}
