package dev.terrace.art.internal;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.ContentHash;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Picture;
import dev.terrace.world.tile.Sprite;
import dev.terrace.world.tile.Terrain;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInArtTest {
    private final BuiltInArt art = BuiltInArt.load();

    @Test
    void everyFrameShowsSomethingOfItsSheet() throws IOException {
        Map<ContentHash, BufferedImage> sheets = decodeSheets();
        Stream<Picture> ofTiles = art.tiles().types().stream().flatMap(type -> Stream.of(type.picture(), type.side()));
        Stream<Picture> ofSprites = art.sprites().stream()
                .flatMap(sprite -> Stream.of(sprite.standing(), sprite.walking(), sprite.flying()))
                .flatMap(List::stream);

        assertThat(Stream.concat(ofTiles, ofSprites).filter(Objects::nonNull).flatMap(p -> p.frames().stream()))
                .allMatch(frame -> Arrays.stream(pixels(sheets, frame)).anyMatch(argb -> argb >>> 24 != 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"water", "deep-water", "grass", "moss", "path", "cobble", "paving", "lava", "cloud"})
    void aCornerTileCoversJustTheCornersThatItNames(String set) throws IOException {
        Map<ContentHash, BufferedImage> sheets = decodeSheets();
        int[] cornerPixels = {0, 31, 32 * 32 - 1, 31 * 32};

        assertThat(type(Autotile.corner(set, 0)).picture()).isNull();
        for (int mask = 1; mask <= Autotile.ALL; mask++) {
            for (Frame frame : type(Autotile.corner(set, mask)).picture().frames()) {
                int[] pixels = pixels(sheets, frame);
                for (int corner = 0; corner < 4; corner++) {
                    assertThat(pixels[cornerPixels[corner]] >>> 24)
                            .as("corner %d of case %d", corner, mask)
                            .isEqualTo((mask >> corner & 1) * 255);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stone-wall", "timber-wall", "temple-wall"})
    void everyCaseOfAWallIsABlockWithASide(String set) {
        for (int mask = 0; mask <= Autotile.ALL; mask++) {
            TileType wall = type(Autotile.edge(set, mask));
            assertThat(wall.traits()).isEqualTo(Traits.WALL);
            assertThat(wall.form()).isEqualTo(TileType.Form.BLOCK);
            assertThat(wall.side().frames().get(0).heightPx()).isEqualTo(46);
        }
    }

    @Test
    void aRoofOfAnySizeHasItsTiles() {
        for (int i = 0; i < 12 * 12 * 12 * 12; i++) {
            RoofSlopes slopes = RoofSlopes.at(i % 12, i / 12 % 12, i / 144 % 12, i / 1728);
            assertThat(art.tiles().find(slopes.tile("red-roof"))).isNotNull();
        }
    }

    @Test
    void aRoofOfAnyOutlineHasItsTilesAndAValleyAtEachInnerCorner() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            int width = 2 + random.nextInt(9);
            int depth = 2 + random.nextInt(9);
            Set<CellPos> cells = new HashSet<>();
            for (int i = 0; i < 14 * 14; i++) {
                if ((i % 14 >= 2 && i % 14 < 2 + width) || (i / 14 >= 2 && i / 14 < 2 + depth)) {
                    cells.add(new CellPos(i % 14, i / 14, 0));
                }
            }
            HippedRoof cross = new HippedRoof(cells);

            cells.forEach(cell -> type(cross.tile(cell, "red-roof", name -> true)));
            assertThat(cross.tile(new CellPos(2, 2, 0), "red-roof", name -> true))
                    .startsWith("red-roof-valley-nw");
            assertThat(cross.tile(new CellPos(2, 2, 0), "red-roof", name -> false))
                    .startsWith("red-roof-slopes");
        }
    }

    @Test
    void tilesHaveTheTraitsThatTheyShow() {
        assertThat(type("air")).isEqualTo(new TileType("air", null, Traits.NONE, TileType.Form.FLAT, null));
        assertThat(type("grass").traits()).isEqualTo(Traits.GROUND);
        assertThat(type("water").traits()).isEqualTo(Traits.NONE.withFloor(Terrain.WATER));
        assertThat(type("water-corner-3").traits()).isEqualTo(type("water").traits());
        assertThat(type("water-corner-1").traits()).isEqualTo(Traits.NONE);
        assertThat(type("lava").traits().terrain()).containsExactly(Terrain.FIRE);
        assertThat(type("cloud").traits().terrain()).containsExactly(Terrain.CLOUD);
        assertThat(type("glass").traits()).isEqualTo(Traits.GROUND.withSolid(true));
        assertThat(type("oak").traits()).isEqualTo(Traits.NONE.withSolid(true));
        assertThat(type("torch").traits().lightRadiusCells()).isEqualTo(6);
    }

    @Test
    void everySpriteMovesWhenItWalksOrFlies() throws IOException {
        Map<ContentHash, BufferedImage> sheets = decodeSheets();

        assertThat(art.sprites()).extracting(Sprite::name).contains("player", "player-1", "villager", "bird");
        for (Sprite sprite : art.sprites()) {
            assertThat(Stream.concat(sprite.walking().stream(), sprite.flying().stream()))
                    .as(sprite.name())
                    .noneMatch(picture -> Arrays.equals(
                            pixels(sheets, picture.frames().get(0)),
                            pixels(sheets, picture.frames().get(1))));
        }
    }

    private TileType type(String name) {
        return requireNonNull(art.tiles().find(name), name);
    }

    private Map<ContentHash, BufferedImage> decodeSheets() throws IOException {
        Map<ContentHash, BufferedImage> sheets = new HashMap<>();
        for (byte[] png : art.images().values()) {
            sheets.put(ContentHash.of(png), ImageIO.read(new ByteArrayInputStream(png)));
        }
        return sheets;
    }

    private static int[] pixels(Map<ContentHash, BufferedImage> sheets, Frame frame) {
        return sheets.get(frame.image())
                .getRGB(frame.xPx(), frame.yPx(), frame.widthPx(), frame.heightPx(), null, 0, frame.widthPx());
    }
}
