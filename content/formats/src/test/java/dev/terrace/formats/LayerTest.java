package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static dev.terrace.formats.Sources.run;
import static dev.terrace.formats.Sources.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.LayerImage;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.LevelLook;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.Movement;
import dev.terrace.world.map.Parallax;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.map.Policy;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.tile.Tile;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LayerTest extends SourcesTestBase {
    @Test
    void groupsAddOffsetsMultiplyColoursAndHide() {
        Imported map = sources.read(TILESET
                + "<group offsetx=\"1.5\" opacity=\"0.5\" tintcolor=\"#80ff00\"><group offsety=\"-2\" visible=\"0\">"
                + layer("deep", "offsetx=\"3\" tintcolor=\"#8080ffff\"", "1")
                + "</group></group>"
                + layer("plain", "", "1"));

        assertThat(map.layer("deep").style()).isEqualTo(new Layer.Style(4.5f, -2, 0x4040FF00, null));
        assertThat(map.layer("deep").visible()).isFalse();
        assertThat(map.layer("plain")).isEqualTo(Layer.of(2, "plain"));
        assertThat(map.summary().tiles()).isEqualTo(2);
    }

    @Test
    void layersKeepTheirOrderAndTheirIdsWhereThoseAreUnique() {
        Imported map = sources.read(layer("a", "id=\"7\"", "0") + layer("b", "", "0")
                + "<objectgroup id=\"1\" name=\"c\"/>" + layer("a", "id=\"7\"", "0"));

        assertThat(map.level().layers())
                .map(layer -> layer.name() + layer.id())
                .containsExactly("a7", "b2", "c1", "a3");
    }

    @ParameterizedTest
    @EnumSource(Grid.DrawOrder.class)
    void theRenderOrderIsKeptAndMovesNoTile(Grid.DrawOrder order) {
        String name = order.name().toLowerCase(Locale.ROOT).replace('_', '-');

        Imported map = sources.read(
                "width=\"2\" height=\"2\" renderorder=\"" + name + "\"", TILESET + layer("a", "", "1,2", "3,4"));

        assertThat(map.level().grid()).isEqualTo(new Grid(new PixelSize(16, 16), order));
        assertThat(map.tiles("a", 0, 1)).containsExactly(Tile.of("land/2,0"));
    }

    @Test
    void collisionLayersAndNamedOnesAreSolid() {
        Imported map = run(sources.importer(TILESET
                        + layer("Ground", "", "1,1,1,1,1,1")
                        + layer("My COLLISIONS", "visible=\"0\"", "2,0,0,0,0,0")
                        + layer("Walls", "", "0,2,0,0,0,0")
                        + "<group name=\"Cliffs\">" + layer("north", "", "0,0,2,0,0,0") + "</group>"
                        + with(layer("Marked", "", "0,0,0,2,0,0"), "collision:bool=true")
                        + with(layer("No collision", "", "0,0,0,0,2,0"), "collision:bool=false"))
                .withSolidLayers(List.of("walls", "Cliffs")));

        assertThat(map.level().layers())
                .filteredOn(Layer::solid)
                .map(Layer::name)
                .as("the others are art, and are drawn")
                .containsExactly("My COLLISIONS");
        assertThat(map.summary().solid()).isEqualTo(4);
    }

    @Test
    void anUnknownSolidLayerIsRefusedWithTheLayersThatExist() {
        Importer importer = sources.importer(layer("Ground", "", "0") + layer("Walls", "", "0"));

        assertThat(sources.refusal(importer.withSolidLayers(List.of("Wall"))))
                .isEqualTo("map.tmx: there is no layer \"Wall\" to make solid; its layers are \"Ground\", \"Walls\"");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Ground1;Fringe;Over1;Collision,        BWAA
            Ground;Fringe;Ground2;Details,         BWAA
            Fringe;Fringe 2,                       WA
            Floor;houseRoofs;Birds,                BAA
            World;Above Player,                    BA
            Back;FOREGROUND,                       BA
            Overworld;Overlay;Above ground;Cover,  BBBB
            Ground;Roof;Upper floor;Roof,          BBBA
            Over;Fringe,                           BW
            Roof collision;Trees,                  BB
            Ground;Trees=sorted;Rocks=sorted;Sky,  BWWA
            Ground;Clouds=above,                   BA
            Roof=below;Trees,                      BB
            Fringe;Shadows=below,                  BB
            Clouds=above;Shadows=below,            AA
            """)
    void depthFollowsNamesAndPropertiesAndNeverFalls(String layers, String depths) {
        String content = Stream.of(layers.split(";", -1))
                .map(name -> name.split("=", -1))
                .map(parts -> parts.length == 1
                        ? layer(parts[0], "", "0")
                        : with(layer(parts[0], "", "0"), "depth=" + parts[1]))
                .collect(Collectors.joining());

        assertThat(sources.read(content).level().layers().stream()
                        .map(layer -> layer.depth().name().substring(0, 1))
                        .collect(Collectors.joining()))
                .isEqualTo(depths);
    }

    @Test
    void whatIsLeftOutIsListed() {
        Imported map = sources.read(
                "width=\"1\" height=\"1\" backgroundcolor=\"#102030\"",
                properties("a=1", "b=1", "c=1", "d=1", "e=1", "f=1", "g=1", "h=1")
                        + TILESET.replace(
                                "</tileset>",
                                "<tile id=\"0\"><objectgroup><object/></objectgroup></tile><wangsets/></tileset>")
                        + with(layer("far", "parallaxx=\"0.5\" mode=\"overlay\"", "1"), "wind=3")
                        + "<imagelayer name=\"sky\"/><hologram/>"
                        + "<objectgroup name=\"collision\"><object/></objectgroup>");

        assertThat(map.report().omitted())
                .containsExactlyInAnyOrder(
                        "the background colour",
                        "map properties: \"a\", \"b\", \"c\", \"d\", \"e\", \"f\" and 2 more",
                        "blend modes other than add, multiply and screen, in layers: \"far\"",
                        "layer properties: \"wind\"",
                        "unknown elements: <hologram>");
        assertThat(map.report().objects()).isEqualTo(1);
    }

    @Test
    void parallaxMultipliesAndBlendModesAreKept() {
        Imported map = sources.read(
                "width=\"1\" height=\"1\" parallaxoriginx=\"40\"",
                "<group parallaxx=\"0.5\">" + layer("far", "parallaxx=\"0.5\" parallaxy=\"2\" mode=\"add\"", "0")
                        + "</group>");

        assertThat(map.layer("far").style())
                .isEqualTo(Layer.Style.PLAIN
                        .withParallax(new Parallax(0.25f, 2, 40, 0))
                        .withBlend(Layer.Blend.ADD));
    }

    @Test
    void anImageLayerShowsItsImage() {
        Imported map = sources.read("""
        <imagelayer name="sky" offsetx="5" repeatx="1"><image source="land.png"/></imagelayer>
        <imagelayer name="old" x="3" y="4"><image source="land.png"/></imagelayer>
        <imagelayer name="none"><image source=""/></imagelayer>""");

        assertThat(map.layer("sky").images()).containsExactly(new LayerImage("image/land", 0, 0, 64, 32, true, false));
        assertThat(map.layer("sky").style().offsetXPx()).isEqualTo(5);
        assertThat(map.layer("old").style().offsetYPx()).isEqualTo(4);
        assertThat(map.layer("none").images()).isEmpty();
        assertThat(map.image("image/land").getWidth()).isEqualTo(64);
    }

    @Test
    void aLevelPropertyPutsLayersOnLinkedLevels() {
        Imported map =
                sources.read(properties("fog=sight", "ceiling=1", "movement=free", "body_collision=false") + TILESET
                        + with(
                                layer("Cellar", "", "1"),
                                "level:int=-1",
                                "ambient_light=0",
                                "actor_scale=1.25",
                                "isometric_view=true")
                        + layer("Fringe", "", "2")
                        + "<group>" + properties("Level=1", "no_flight=true", "unlinked=true") + layer("Attic", "", "3")
                        + with(layer("Sky", "", "4"), "level=3") + "</group>");

        MapDefinition definition = map.map().definition();
        assertThat(definition.levels())
                .extracting(Level::z, level -> level.layers().get(0).name(), Level::linksDown, Level::linksUp)
                .containsExactly(
                        tuple(-1, "Cellar", false, true),
                        tuple(0, "Fringe", true, false),
                        tuple(1, "Attic", false, false),
                        tuple(3, "Sky", false, false));
        assertThat(definition.level(-1).policy()).isEqualTo(new Policy(false, false, Fog.SIGHT, 0));
        assertThat(definition.level(-1).look()).isEqualTo(new LevelLook(LevelLook.IsometricView.ON, 1.25));
        assertThat(definition.level(1).policy()).isEqualTo(new Policy(true, false, Fog.SIGHT, Policy.DAYLIGHT));
        assertThat(definition.level(1).layers().get(0).depth()).isEqualTo(Layer.Depth.BELOW_ACTORS);
        assertThat(definition)
                .extracting(
                        MapDefinition::ceiling,
                        MapDefinition::movement,
                        MapDefinition::actorsOverlap,
                        MapDefinition::spawn)
                .containsExactly(1, Movement.FREE, true, CellPos.ORIGIN);
        assertThat(map.chunks().keySet()).extracting(ChunkPos::z).containsExactlyInAnyOrder(-1, 0, 1, 3);
        assertThat(map.report().omitted()).isEmpty();
    }
}
