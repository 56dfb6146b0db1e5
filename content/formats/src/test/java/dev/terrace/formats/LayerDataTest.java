package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Extent;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.Tile;
import dev.terrace.world.tile.TileType;
import dev.terrace.world.tile.Traits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayerDataTest extends SourcesTestBase {
    private static final List<Integer> BORDERS = List.of(-33, -32, -1, 0, 31, 32);

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xml", "base64", "zlib", "gzip", "zstd"})
    void everyEncodingGivesTheSameTiles(String encoding) throws IOException {
        Random random = new Random(1);
        int[] gids = IntStream.range(0, 100 * 70)
                .map(i -> random.nextInt(9) | random.nextInt(16) << 28)
                .toArray();

        Imported map = sources.read(TILESET + sized(100, 70, data(encoding, content(encoding, gids))));

        for (int i = 0; i < gids.length; i++) {
            int id = (gids[i] & 15) - 1;
            assertThat(map.tiles("a", i % 100, i / 100))
                    .isEqualTo(id < 0 ? List.of() : List.of(Tile.of("land/" + id % 4 + "," + id / 4, gids[i] >>> 28)));
        }
        assertThat(map.report().tiles())
                .isEqualTo(IntStream.of(gids).filter(gid -> (gid & 15) != 0).count());
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xml", "base64", "zlib", "gzip", "zstd"})
    void infiniteMapsKeepCellsOnEachSideOfAChunkBorder(String encoding) throws IOException {
        StringBuilder chunks = new StringBuilder();
        for (int top = -48; top < 48; top += 16) {
            for (int left = -48; left < 48; left += 16) {
                int[] gids = new int[256];
                for (int i = 0; i < gids.length; i++) {
                    gids[i] = BORDERS.contains(top + i / 16) ? BORDERS.indexOf(left + i % 16) + 1 : 0;
                }
                chunks.append(chunk(left, top, 16, content(encoding, gids)));
            }
        }

        Imported map = sources.read("infinite=\"1\"", TILESET + sized(1, 1, data(encoding, chunks.toString())));

        assertThat(map.level().extent()).isEqualTo(new Extent.Unbounded());
        assertThat(map.summary()).isEqualTo(new LevelSummary(36, 0, new CellBox(-33, -33, 32, 32), 36, 0, 0, 0));
        for (int y : BORDERS) {
            assertThat(BORDERS.stream().map(x -> map.tiles("a", x, y).get(0).type()))
                    .containsExactly("land/0,0", "land/1,0", "land/2,0", "land/3,0", "land/0,1", "land/1,1");
        }
    }

    @Test
    void flipBitsBecomeTheTilesFlips() {
        Imported map = sources.read(TILESET + layer("a", "", "2147483649,1073741825,536870913,268435457,2147483648"));

        assertThat(IntStream.range(0, 4).map(x -> map.tiles("a", x, 0).get(0).flips()))
                .containsExactly(Tile.FLIP_HORIZONTAL, Tile.FLIP_VERTICAL, Tile.FLIP_DIAGONAL, Tile.TURN_120_DEGREES);
        assertThat(map.summary()).isEqualTo(new LevelSummary(4, 4, new CellBox(0, 0, 3, 0), 4, 0, 0, 0));
    }

    @Test
    void tilesFarApartTakeTwoChunks() {
        String chunks = chunk(-1_000_000_000, 0, 1, "1") + chunk(1_000_000, 1_000_000, 1, "2");

        Imported map = sources.read("infinite=\"1\"", TILESET + sized(0, 0, data("csv", chunks)));

        assertThat(map.chunks()).hasSize(2);
        assertThat(map.summary().bounds()).isEqualTo(new CellBox(-1_000_000_000, 0, 1_000_000, 1_000_000));
    }

    @Test
    void aFiniteMapIsBoundedEvenWithNoTiles() {
        Imported map = sources.read("width=\"3\" height=\"2\"", sized(3, 2, "<data encoding=\"csv\"/>"));

        assertThat(map.level().extent()).isEqualTo(new Extent.Bounded(new CellBox(0, 0, 2, 1)));
        assertThat(map.summary().bounds()).isNull();
        assertThat(map.type(map.level().fill().type())).isEqualTo(TileType.of("floor", null, Traits.GROUND));
        assertThat(map.report().warnings()).isEmpty();
    }

    @Test
    void commentsAndCdataMayBreakTheText() {
        Imported map = sources.read(TILESET + sized(3, 1, data("csv", "1, <!-- two --><![CDATA[2,]]>\r\n\t3,")));

        assertThat(map.tiles("a", 2, 0)).containsExactly(Tile.of("land/2,0"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            csv    | 1,2,3        | it holds only 3 of its 2 x 2 cells
            csv    | 1,2,3,4,5    | it holds more than its 2 x 2 cells
            csv    | 1,2,x,4      | "x" stands at cell 0,1, where only digits and commas can
            csv    | 1,4294967296 | cell 1,0 holds a number over 4294967295
            base64 | AAAA*AAA     | the text is not base64
            base64 | AAAAAAA=     | the data ends in the middle of a cell
            zlib   | AAAAAAAA     | the zlib data is damaged
            zlib   | eJxjZGBg     | the zlib data ends too soon
            gzip   | AAAAAAAA     | the gzip data is damaged
            zstd   | AAAAAAAA     | the zstd data is damaged
            lzma   | AAAAAAAA     | the compression is "lzma", not zlib, gzip or zstd
            """)
    void damagedDataIsRefusedWithItsLayer(String encoding, String text, String cause) {
        assertThat(sources.refusal(TILESET + sized(2, 2, data(encoding, text))))
                .startsWith("map.tmx:2: in layer \"a\", " + cause);
    }

    @Test
    void dataThatUnpacksPastItsLayerIsRefused() throws IOException {
        String bomb = content("zstd", new int[1 << 20]);

        assertThat(sources.refusal(sized(2, 2, data("zstd", bomb)))).endsWith("it holds more than its 2 x 2 cells");
    }

    @Test
    void sizesPastTheLimitsAreRefusedBeforeAnyCellIsRead() {
        assertThat(sources.refusal(sized(100_000, 100_000, data("csv", "1"))))
                .contains("the number of cells in all layers is 10000000000");
        assertThat(sources.refusal(sized(1, 1, data("csv", chunk(1_073_741_823, 0, 2, "1,1,1,1")))))
                .contains("a cell's coordinate is 1073741824");
    }

    @Test
    void progressRisesToOne() {
        List<Double> shares = new ArrayList<>();

        sources.importer(TILESET + layer("a", 100, 100, (x, y) -> 1)).into(new MemoryMap(), shares::add);

        assertThat(shares).hasSizeGreaterThan(16).isSorted().endsWith(1.0);
    }

    private static String sized(int width, int height, String data) {
        return "<layer name=\"a\" width=\"" + width + "\" height=\"" + height + "\">" + data + "</layer>";
    }

    private static String chunk(int x, int y, int side, String content) {
        return "<chunk x=\"" + x + "\" y=\"" + y + "\" width=\"" + side + "\" height=\"" + side + "\">" + content
                + "</chunk>\n";
    }

    private static String data(String encoding, String content) {
        String attributes = switch (encoding) {
            case "xml" -> "";
            case "csv", "base64" -> "encoding=\"" + encoding + "\"";
            default -> "encoding=\"base64\" compression=\"" + encoding + "\"";
        };
        return "<data " + attributes + ">\n " + content + "\n</data>";
    }

    private static String content(String encoding, int[] gids) throws IOException {
        Stream<String> numbers = IntStream.of(gids).mapToObj(Integer::toUnsignedString);
        if (encoding.equals("csv")) {
            return numbers.collect(Collectors.joining(","));
        }
        if (encoding.equals("xml")) {
            return numbers.map(gid -> gid.equals("0") ? "<tile/>" : "<tile gid=\"" + gid + "\"/>")
                    .collect(Collectors.joining("\n"));
        }
        ByteBuffer raw = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        raw.asIntBuffer().put(gids);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (encoding) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            default -> packed;
        }) {
            out.write(encoding.equals("zstd") ? Zstd.compress(raw.array()) : raw.array());
        }
        return Base64.getMimeEncoder().encodeToString(packed.toByteArray());
    }
}
