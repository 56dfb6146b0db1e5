package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.land;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.properties;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.ContentHash;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TilesetTest extends SourcesTestBase {
    @Test
    void marginSpacingOffsetAndSizeCutTheSheet() {
        sources.image("art/trees.png", 2 + 3 * 32 + 2 * 1, 2 + 2 * 48 + 1);
        sources.write("sets/trees.tsx", """
                <tileset name="trees" tilewidth="32" tileheight="48" margin="2" spacing="1" tilerendersize="grid">
                  <tileoffset x="-8" y="4"/><image source="../art/trees.png"/>
                </tileset>""");

        Imported map =
                sources.read(TILESET + "<tileset firstgid=\"20\" source=\"sets/trees.tsx\"/>" + layer("a", "", "8,24"));

        assertThat(map.tiles("a", 0, 0)).containsExactly(Tile.of("land/3,1"));
        assertThat(map.tiles("a", 1, 0)).containsExactly(Tile.of("trees/1,1"));
        Frame frame = new Frame(map.frame("trees/1,1").image(), 35, 51, 32, 48, 0);
        assertThat(map.type("trees/1,1").picture()).isEqualTo(new Picture(List.of(frame), -8, 4, true));
        assertThat(map.map().definition().tiles().types()).hasSize(8 + 6);
    }

    @Test
    void aCollectionHasGapsAndPartsOfImages() {
        sources.image("barrel.png", 10, 30);

        Imported map = sources.read("""
                <tileset firstgid="1" name="props" tilewidth="64" tileheight="32" tilecount="3" columns="0">
                  <tile id="0"><image source="land.png"/></tile>
                  <tile id="5"><image source="barrel.png"/></tile>
                  <tile id="40" x="4" y="6" width="20" height="9"><image source="land.png"/></tile>
                </tileset>""" + layer("a", "", "1,6,41,3"));

        assertThat(Stream.of("props/0", "props/5", "props/40")
                        .map(map::frame)
                        .map(f -> List.of(f.xPx(), f.yPx(), f.widthPx(), f.heightPx())))
                .containsExactly(List.of(0, 0, 64, 32), List.of(0, 0, 10, 30), List.of(4, 6, 20, 9));
        assertThat(map.type("props/2").picture()).isNull();
        assertThat(map.report().warnings())
                .containsExactly("tiles that their tileset lacks are kept with no picture: props/2");
    }

    @Test
    void anAnimationNeedNotShowItsOwnTile() {
        Imported map = sources.read(land("""
                <tile id="0"><animation><frame tileid="2" duration="100"/><frame tileid="5" duration="250"/></animation></tile>"""));

        ContentHash image = map.frame("land/1,0").image();
        assertThat(map.type("land/0,0").picture().frames())
                .containsExactly(new Frame(image, 32, 0, 16, 16, 100), new Frame(image, 16, 16, 16, 16, 250));
    }

    @Test
    void wideningAnAtlasChangesNoChunk() {
        Imported before = sources.read(TILESET + layer("a", "", "4,5"));
        sources.image("land.png", 96, 32);

        Imported resaved = sources.read(TILESET + layer("a", "", "4,7"));
        Imported stale = sources.read(TILESET.replace("name=", "columns=\"4\" name=") + layer("a", "", "4,5"));

        assertThat(resaved.chunks()).isEqualTo(before.chunks());
        assertThat(stale.chunks()).isEqualTo(before.chunks());
        assertThat(stale.report().warnings()).singleElement().asString().startsWith("an image's width has changed");
    }

    @Test
    void namesAreUniqueAndHoldNoPath() {
        String second = TILESET.replace("\"1\"", "\"9\"").replace("\"land\"", "\"C:\\art\\land\"");
        String third = TILESET.replace("\"1\"", "\"17\"").replace("\"land\"", "\"\"");

        Imported map = sources.read(TILESET + second + third + layer("a", "", "1,9,17"));

        assertThat(IntStream.range(0, 3)
                        .mapToObj(x -> map.tiles("a", x, 0).get(0).type()))
                .containsExactly("land/0,0", "land~2/0,0", "tileset/0,0");
    }

    @Test
    void propertiesSetTraits() {
        Imported map = sources.read(land(tile(0, "Solid:bool=true", "opaque=1")
                + tile(1, "terrain=Water, fire")
                + tile(2, "terrain=cloud", "floor:bool=false", "seal=true")
                + tile(3, "light:int=4")
                + tile(4, "terrain=grass", "light=99", "price=3")));

        assertThat(map.type("land/0,0").traits()).isEqualTo(Traits.WALL);
        assertThat(map.type("land/1,0").traits().terrain()).containsExactly(Terrain.WATER, Terrain.FIRE);
        assertThat(map.type("land/2,0").traits()).isEqualTo(Traits.NONE.withSeal(true));
        assertThat(map.type("land/3,0").traits()).isEqualTo(Traits.GROUND.withLight(4));
        assertThat(map.type("land/0,1").traits()).isEqualTo(Traits.GROUND);
        assertThat(map.map().definition().tileProperties()).containsOnlyKeys("land/0,1");
        assertThat(map.map().definition().propertiesOf("land/0,1")).containsOnlyKeys("light", "price", "terrain");
    }

    @Test
    void aTilesetsPropertiesHoldForEachTileThatSaysNoOther() {
        Imported map = sources.read(land(properties("solid=true") + tile(1, "solid=false")));

        assertThat(map.type("land/0,0").traits().solid()).isTrue();
        assertThat(map.type("land/1,0").traits().solid()).isFalse();
    }

    @Test
    void aMapHoldsOnlyThePlacedTilesOfAHugeTileset() {
        sources.image("land.png", 128, 128);

        Imported map = sources.read(TILESET.replace("16", "1") + layer("a", "", "16384"));

        assertThat(map.map().definition().tiles().types())
                .extracting(TileType::name)
                .containsExactly("land/127,127");
        assertThat(map.report().omitted()).isEmpty();
    }

    @Test
    void aTileOfNoTilesetIsRefused() {
        assertThat(sources.refusal(layer("a", "", "7")))
                .isEqualTo("map.tmx:2: this layer uses tile 7, which is in no tileset");
    }

    @Test
    void animationsInPropertiesPlayAsInTiled() {
        Imported map = sources.read(
                land(tile(0, "animation-frame0=2", "animation-delay0=15", "animation-frame1=1", "animation-delay1=5")));

        assertThat(map.type("land/0,0").picture().frames())
                .extracting(Frame::xPx, Frame::durationMs)
                .containsExactly(tuple(32, 150), tuple(16, 50));
        assertThat(map.report().omitted()).isEmpty();
    }

    @Test
    void theWordsOfOtherEnginesMakeTilesSolidToo() {
        Imported map =
                sources.read(land(tile(0, "collides:bool=true") + tile(1, "walkable=false") + tile(2, "form=upright")));

        assertThat(Stream.of("land/0,0", "land/1,0", "land/2,0")
                        .map(name -> map.type(name).traits().solid()))
                .containsExactly(true, true, false);
        assertThat(map.type("land/2,0").form()).isEqualTo(TileType.Form.UPRIGHT);
    }

    private static String tile(int id, String... properties) {
        return "<tile id=\"" + id + "\">" + properties(properties) + "</tile>";
    }
}
