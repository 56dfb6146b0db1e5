package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.land;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static dev.terrace.formats.Sources.run;
import static dev.terrace.formats.Sources.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.Edges;
import dev.terrace.world.tile.Tile;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What blocks, in the words of the games that real maps come from. */
class BlockingTest extends SourcesTestBase {
    private static final String GROUND = layer("Ground", "", "1,1,1,1");

    @ParameterizedTest
    @CsvSource(textBlock = """
            house-collisions-over-player, .=.., true
            obstacles,                    .=.., true
            Collision,                    .=.., false
            colliders,                    .=.., false
            Blocked tiles,                .=.., false
            no-collision,                 ...., true
            solid sky,                    ...., true
            """)
    void aLayerBlocksByItsNameAndIsHiddenOnlyIfItHoldsMarkers(String name, String cells, boolean drawn) {
        Imported map = sources.read(TILESET + GROUND + layer(name, "", "0,2,0,0"));

        assertThat(row(map)).isEqualTo(cells);
        assertThat(isDrawn(map.layer(name))).isEqualTo(drawn);
        assertThat(map.report().play().hiddenLayers()).isEqualTo(drawn ? List.of() : List.of(name));
    }

    @ParameterizedTest
    @CsvSource({"WA_Special_Zones, false", "collision, false", "zone1, true"})
    void aTilesetsNameCanSayThatItsTilesAreMarkers(String tileset, boolean drawn) {
        Imported map = sources.read(
                land(tile(1, "collides=true")).replace("\"land\"", '"' + tileset + '"') + layer("walls", "", "0,2"));

        assertThat(isDrawn(map.layer("walls"))).isEqualTo(drawn);
        assertThat(map.summary().solid()).isEqualTo(1);
    }

    @Test
    void manyDifferentTilesAreArtAndAPropertyDecidesEitherWay() {
        Imported map = sources.read(TILESET
                + layer("Collision", "", "1,2,3,4")
                + with(layer("collisions", "", "0,2,0,0"), "drawn=true")
                + with(layer("hut collision", "", "0,0,2,0"), "drawn=false"));

        assertThat(map.level().layers()).map(BlockingTest::isDrawn).containsExactly(true, true, false);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Things,    ,                collides=true,     .=..
            Things,    ,                ge_collide=true,   .=..
            Things,    ,                isSolid=yes,       .=..
            Things,    ,                canWalk=false,     .=..
            Things,    ,                surfable=0,        .~..
            Things,    collides=true,   x=1,               .==.
            Things,    collision=true,  collision=false,   ..=.
            Things,    collides=true,   solid=false,       .==.
            Things,    terrain=water,   x=1,               .~~.
            obstacles, ,                collides=false,    ..=.
            obstacles, collision=false, x=1,               ....
            obstacles, collision=false, collides=true,     .=..
            """)
    void whatIsSaidOutrightOutranksAName(String name, String ofLayer, String ofTile, String cells) {
        String things = layer(name, "", "0,2,3,0");

        assertThat(row(sources.read(
                        land(tile(1, ofTile)) + GROUND + (ofLayer == null ? things : with(things, ofLayer)))))
                .isEqualTo(cells);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            river,            collision=true, planted,      collision=false, .=..
            river,            collides=true,  planted,      walkable=true,   .=..
            river,            collides=true,  bridge,       collides=false,  .=..
            river,            terrain=water,  bridge,       x=1,             .~..
            river-collisions, x=1,            planted,      collides=false,  .=..
            walls,            collides=true,  pictures,     collides=false,  .==.
            river,            collision=true, Above player, collision=false, .==.
            river-collisions, x=1,            bridge,       x=1,             .==.
            collision,        x=1,            planted,      collision=false, .==.
            """)
    void aBridgeOpensWhatIsUnderIt(String lower, String ofLower, String upper, String ofUpper, String cells) {
        Imported map = sources.read(land(tile(1, ofLower) + tile(2, ofUpper))
                + GROUND
                + layer(lower, "", "0,2,2,0")
                + layer(upper, "", "0,0,3,0"));

        assertThat(row(map)).isEqualTo(cells);
        assertThat(map.report().play().openedCells()).isEqualTo(cells.charAt(2) == '.' ? 1 : 0);
    }

    @Test
    void aBridgeAlsoOpensCollisionShapes() {
        String bank = "<tile id=\"1\"><objectgroup><object width=\"16\" height=\"8\"/></objectgroup></tile>";
        Imported map = sources.read(
                land(bank + tile(2, "collision=false")) + layer("river", "", "2,2") + layer("planks", "", "0,3"));

        assertThat(map.summary().wallArea()).isEqualTo(32 * 16);
    }

    @Test
    void tilesBlockWhereTheirGroupDrawsThemAndAnExportKeepsAllOfIt() {
        Imported map = sources.read(
                land(tile(1, "ge_collide=true") + tile(2, "collision=false") + tile(3, "ge_collide_up=true"))
                        + GROUND
                        + "<group offsetx=\"16\">" + layer("rocks", "offsetx=\"15\"", "2,2,0,0") + "</group>"
                        + layer("hut-collisions", "", "5,0,0,0")
                        + layer("planks", "", "0,4,0,3")
                        + with(layer("out", "", "0,1,0,0"), "exitUrl=cave.tmj,4,6")
                        + "<objectgroup><object id=\"1\" gid=\"2\" x=\"0\" y=\"64\"/></objectgroup>");
        Exporter.toTmx(map.map(), null, folder.resolve("out.tmx"), false);
        Imported again = run(Importer.of(folder.resolve("out.tmx")));

        assertThat(row(map)).isEqualTo("=.=.");
        assertThat(map.tiles("rocks", 2, 0)).containsExactly(new Tile("land/1,0", 0, -32, 0, Tile.FULL_ALPHA));
        assertThat(again.chunks()).isEqualTo(map.chunks());
        assertThat(row(again)).isEqualTo("=.=.");
        assertThat(again.summary()).isEqualTo(map.summary());
        assertThat(again.type("land/3,0").traits())
                .isEqualTo(map.type("land/3,0").traits());
        assertThat(again.map().objects())
                .map(MapObject::role)
                .isEqualTo(map.map().objects().stream().map(MapObject::role).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            things    | gid="2" y="16" |                | 1024 | true
            things    | gid="2" y="16" | collides=false | 0    | true
            things    | gid="1" y="16" | collides=true  | 1024 | true
            colliders | gid="1" y="16" |                | 1024 | true
            colliders |                |                | 1024 | false
            colliders |                | collides=false | 0    | true
            things    |                | collision=true | 1024 | false
            things    | type="Collider" |               | 1024 | false
            """)
    void objectsBlockAndTheirArtIsDrawn(String layer, String attributes, String property, int area, boolean drawn) {
        Imported map = sources.read(land(tile(1, "solid=true")) + GROUND + "<objectgroup name=\"" + layer
                + "\"><object id=\"1\" width=\"16\" height=\"16\" " + Objects.toString(attributes, "") + ">"
                + (property == null ? "" : properties(property)) + "</object></objectgroup>");

        assertThat(map.summary().wallArea()).isEqualTo(area);
        assertThat(map.object(1).visible()).isEqualTo(drawn);
        assertThat(map.object(1).tile() == null || isDrawn(map.layer(layer))).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ge_collide_left=true | x=1                 | W     | ''    | 1
            ge_collide_right=true | x=1                | E     | ''    | 4
            enter_from=left,down | exit_from=left,down | N, E  | N, E  | 2
            exit_from=right      | x=1                 | E     | N, S, W | 4
            ledge=west           | x=1                 | W     | E     | 1
            fence=E              | x=1                 | E     | E     | 2
            collides=true        | exit=north          | ''    | ''    | 1
            """)
    void aTileCanBlockOnSingleSides(String one, String other, String noEntry, String noExit, int reached) {
        Imported map =
                sources.read(land(tile(1, one, other)) + layer("a", "", "1,2,1,1") + layer("start", "", "1,0,0,0"));

        Edges edges = map.type("land/1,0").traits().edges();
        assertThat(edges.noEntry()).hasToString("[" + noEntry + "]");
        assertThat(edges.noExit()).hasToString("[" + noExit + "]");
        assertThat(map.report().play().reachableCells()).isEqualTo(reached);
    }

    @Test
    void aLineBetweenCellsStopsTheReachAndAPortalCarriesItOn() {
        String fenced = TILESET + GROUND + layer("start", "", "1,0,0,0")
                + "<objectgroup name=\"Collisions\"><object x=\"32\"><polyline points=\"0,0 0,16\"/></object></objectgroup>";
        String portal = "<objectgroup><object type=\"warp\" x=\"16\" width=\"16\" height=\"16\">"
                + properties("target_x=3", "target_y=0") + "</object></objectgroup>";

        assertThat(sources.read(fenced).report().play().reachableCells()).isEqualTo(2);
        assertThat(sources.read(fenced + portal).report().play().reachableCells())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"collision=false, x=1, 1024", "collision=false, z=1, 0", "collides=false, x=1, 0", "solid=false, x=1, 0"
    })
    void theShapesOfATrunkBlockAlthoughItsTileIsNotSolid(String one, String other, int area) {
        String trunk = tile(1, one, other)
                .replace("</tile>", "<objectgroup><object width=\"16\" height=\"8\"/></objectgroup></tile>");
        Imported map = sources.read(land(trunk) + GROUND + layer("trees", "", "0,2")
                + "<objectgroup><object id=\"1\" gid=\"2\" x=\"48\" y=\"16\"/></objectgroup>");

        assertThat(map.summary().wallArea()).isEqualTo(area);
    }

    @Test
    void aRaisedLayerOpensNothing() {
        assertThat(row(sources.read(land(tile(1, "collision=true") + tile(2, "collision=false"))
                        + GROUND
                        + layer("building", "", "0,2,2,0")
                        + with(layer("building_up", "", "0,0,3,0"), "z:int=1"))))
                .isEqualTo(".==.");
    }

    @Test
    void anAreaCanBeALedgeAlsoAfterAnExport() {
        Imported map = sources.read(TILESET + GROUND + layer("start", "", "0,0,0,1")
                + "<objectgroup name=\"Collision\"><object id=\"1\" type=\"collision\" x=\"15\" width=\"18\" height=\"16\">"
                + properties("enter_from=left", "exit_to=right") + "</object></objectgroup>");
        Exporter.toTmx(map.map(), null, folder.resolve("out.tmx"), false);
        Imported again = run(Importer.of(folder.resolve("out.tmx")));

        assertThat(row(map)).isEqualTo("....");
        assertThat(map.report().tiles()).isEqualTo(5);
        assertThat(map.report().play().reachableCells()).isEqualTo(2);
        assertThat(again.report().play().reachableCells()).isEqualTo(2);
        assertThat(again.chunks()).isEqualTo(map.chunks());
        assertThat(again.level().layers()).isEqualTo(map.level().layers());
    }

    @ParameterizedTest
    @CsvSource({
        "Collision, 1, 2, true",
        "blockedLayer, 1, 2, true",
        "Collision, 1, 3, false",
        "Collision, 0.5, 2, false",
        "start, 1, 2, false"
    })
    void aFewTilesOfArtOnACollisionLayerAreDrawn(String name, double opacity, int gid, boolean drawn) {
        BufferedImage sheet = new BufferedImage(128, 128, BufferedImage.TYPE_INT_RGB);
        IntStream.range(16, 32).forEach(x -> sheet.setRGB(x, 8, x << 8));
        sources.write("land.png", Sources.encode(sheet, "png"));

        Imported map = sources.read(TILESET + GROUND + layer(name, "opacity=\"" + opacity + '"', "0," + gid));

        assertThat(isDrawn(map.layer(name))).isEqualTo(drawn);
    }

    @Test
    void markersThatMeanNothingHereAreHiddenToo() {
        Imported map = sources.read(TILESET
                + TILESET.replace("\"1\" name=\"land", "\"9\" name=\"Height Numbers")
                + GROUND
                + layer("Heights", "", "9,10"));

        assertThat(map.report().play().hiddenLayers()).containsExactly("Heights");
        assertThat(row(map)).isEqualTo("....");
    }

    @ParameterizedTest
    @CsvSource({"'0,0,0,1', true", "'0,1,0,0', false"})
    void aSeaThatNothingBlocksIsReported(String collision, boolean reported) {
        Imported map = sources.read(TILESET
                + layer("Sea", "", "2,2,2,2")
                + layer("Island", "", "0,0,1,1")
                + layer("Collision", "", collision));

        assertThat(map.report().warnings().stream()
                        .anyMatch(line -> line.contains("[water]") && line.endsWith("\"Sea\"")))
                .isEqualTo(reported);
    }

    @Test
    void aClassCanSayWater() {
        Imported map = sources.read(land("<tile id=\"1\" type=\"Water\"/>") + layer("a", "", "1,2,1,1")
                + "<objectgroup><object type=\"surfable\" x=\"48\" width=\"16\" height=\"16\"/></objectgroup>");

        assertThat(row(map)).isEqualTo(".~..");
        assertThat(map.summary().wallArea()).isEqualTo(1024);
    }

    @Test
    void theGroundMayBeAPictureOrBeLeftOut() {
        String size = "width=\"4\" height=\"1\"";
        String tiles = land(tile(1, "collides=true"));
        String picture = "<imagelayer name=\"town\"><image source=\"land.png\"/></imagelayer>";

        assertThat(row(sources.read(size, tiles + picture + layer("things", "", "0,2,3,0"))))
                .isEqualTo(".=..");
        assertThat(row(sources.read(size, tiles + layer("walls", "", "0,2,0,0"))))
                .isEqualTo(".=..");
    }

    @Test
    void layersAreOverActorsAfterTheLastCharacterLayerButNotIfABaseFollows() {
        Imported lifted = sources.read(TILESET + with(GROUND, "ge_charLayer=ground") + layer("tops", "", "2"));
        Imported rugs =
                sources.read(TILESET + GROUND + layer("over-player", "", "2") + layer("merge-base-2", "", "0,3"));

        assertThat(lifted.level().layers())
                .map(Layer::depth)
                .containsExactly(Layer.Depth.BELOW_ACTORS, Layer.Depth.ABOVE_ACTORS);
        assertThat(rugs.layer("merge-base-2").depth()).isEqualTo(Layer.Depth.BELOW_ACTORS);
    }

    static String tile(int id, String... entries) {
        return "<tile id=\"" + id + "\">" + properties(entries) + "</tile>";
    }

    static String row(Imported map) {
        return CellLetters.of(map.map(), 0, new CellBox(0, 0, 3, 0));
    }

    private static boolean isDrawn(Layer layer) {
        return layer.visible() && !layer.solid();
    }
}
