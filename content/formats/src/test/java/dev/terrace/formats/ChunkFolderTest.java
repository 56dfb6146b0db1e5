package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.layer;
import static dev.terrace.formats.Sources.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.edit.MapSource;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.tile.Frame;
import dev.terrace.world.tile.Tile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChunkFolderTest extends SourcesTestBase {
    private Path in;
    private Path out;

    @BeforeEach
    void makeSheet() {
        in = sources.image("in/tileset.png", 64, 64).getParent();
        out = folder.resolve("out");
    }

    @Test
    void valuesLandOnTheirCells() {
        sources.write("in/-4,3.chunk", chunk(Map.of(3 + 9 * 4, 1, 4 + 9 * 5, 4)));

        Imported map = run(Importer.of(in));

        assertThat(map.tiles("tiles", -33, 31)).containsExactly(Tile.of("tileset/0,0"));
        assertThat(map.tiles("tiles", -32, 32)).containsExactly(Tile.of("tileset/1,1"));
        assertThat(map.frame("tileset/1,1"))
                .extracting(Frame::xPx, Frame::yPx, Frame::widthPx)
                .containsExactly(32, 32, 32);
        assertThat(map.summary()).isEqualTo(new LevelSummary(2, 0, new CellBox(-33, 31, -32, 32), 2, 0, 0, 0));
    }

    @Test
    void anExportGivesTheSameBytesApartFromFilesOfZeros() throws IOException {
        Random random = new Random(1);
        for (String name : List.of("-4,-4", "-1,-1", "-1,0", "0,0", "3,3", "100000000,-100000000")) {
            Map<Integer, Integer> values = new HashMap<>(Map.of(80, 0xFFFF));
            IntStream.range(0, 80).forEach(cell -> values.put(cell, random.nextInt(7)));
            sources.write("in/" + name + ".chunk", chunk(values));
        }
        Map<String, String> before = contentOf(in);
        sources.write("in/1,0.chunk", chunk(Map.of()));

        Imported map = run(Importer.of(in));
        Exporter.Report report = Exporter.toChunkFolder(map.map(), 0, out, false);

        assertThat(contentOf(out)).isEqualTo(before);
        assertThat(report).isEqualTo(new Exporter.Report(7, List.of()));
        assertThat(map.report().warnings())
                .containsExactly("values beyond the sheet's 4 tiles are kept with no picture: 5, 6, 65535");
    }

    @Test
    void theSheetMayLieElsewhere() {
        Path bare = sources.write("bare/0,0.CHUNK", chunk(Map.of(0, 2))).getParent();
        sources.write("bare/0,0 - Copy.chunk", "");

        Imported map = run(Importer.of(bare).withTileset(in.resolve("tileset.png")));

        assertThat(map.tiles("tiles", 0, 0)).containsExactly(Tile.of("tileset/1,0"));
        assertThat(map.report().omitted()).containsExactly("files that are not named x,y.chunk: \"0,0 - Copy.chunk\"");
        assertThat(sources.refusal(Importer.of(bare)))
                .isEqualTo("bare: its tileset.png is missing; name the sheet with --tileset");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,0.chunk         | 161 | 1,0.chunk: it has 161 bytes, but a chunk has 162
            00,0.chunk        | 162 | 00,0.chunk: it is the same chunk as 0,0.chunk
            0,999999999.chunk | 162 | 0,999999999.chunk: a cell's coordinate is 8999999991
            """)
    void aBadFileIsRefusedByName(String name, int sizeBytes, String message) {
        sources.write("in/0,0.chunk", chunk(Map.of()));
        sources.write("in/" + name, new byte[sizeBytes]);

        assertThat(sources.refusal(Importer.of(in))).contains(message);
    }

    @Test
    void anExportReplacesAnotherMapOnlyWhenToldAndKeepsOtherFiles() throws IOException {
        sources.write("in/0,0.chunk", chunk(Map.of(0, 1)));
        sources.write("out/5,5.chunk", chunk(Map.of(0, 2)));
        sources.write("out/notes.txt", "mine");
        Map<String, String> before = contentOf(out);
        MapSource map = run(Importer.of(in)).map();

        assertThatThrownBy(() -> Exporter.toChunkFolder(map, 0, out, false))
                .hasMessageContainingAll("5,5.chunk", "--overwrite");
        assertThat(contentOf(out)).isEqualTo(before);

        Exporter.toChunkFolder(map, 0, out, true);
        Exporter.toChunkFolder(map, 0, out, false);
        assertThat(contentOf(out)).containsOnlyKeys("0,0.chunk", "tileset.png", "notes.txt");
    }

    @Test
    void anExportListsWhatTheFormatCannotHold() throws IOException {
        Imported map = sources.read(TILESET.replace("16", "32") + layer("a", "", "1,2147483649") + layer("b", "", "2")
                + layer("collision", "", "1") + "<objectgroup><object id=\"4\"/></objectgroup>");

        Exporter.Report report = Exporter.toChunkFolder(map.map(), 0, out, false);

        assertThat(Files.readAllBytes(out.resolve("0,0.chunk"))).isEqualTo(chunk(Map.of(0, 2, 1, 1)));
        assertThat(report.omitted())
                .contains(
                        "collision layers and hidden layers: \"collision\"",
                        "objects: 4",
                        "flips, offsets and alpha of placed tiles",
                        "tiles that lie under another, since the format has one layer");
    }

    @Test
    void tilesThatFitNoSuchSheetAreRefusedAndNothingIsWritten() {
        MapSource small = sources.read(TILESET + layer("a", "", "1")).map();
        String large = TILESET.replace("16", "32");
        MapSource twoSheets = sources.read(large
                        + large.replace("\"1\"", "\"3\"").replace("land.png", "in/tileset.png")
                        + layer("a", "", "1,3"))
                .map();

        assertThatThrownBy(() -> Exporter.toChunkFolder(small, 0, out, false))
                .hasMessageContaining("land/0,0 is not a tile of 32 x 32 pixels");
        assertThatThrownBy(() -> Exporter.toChunkFolder(twoSheets, 0, out, false))
                .hasMessageContaining("from several images");
        assertThatThrownBy(() -> Exporter.toChunkFolder(small, 2, out, false))
                .hasMessage("map main has no level 2, only 0");
        assertThat(out).doesNotExist();
    }

    private static byte[] chunk(Map<Integer, Integer> valuesByCell) {
        ByteBuffer bytes = ByteBuffer.allocate(162).order(ByteOrder.LITTLE_ENDIAN);
        valuesByCell.forEach((cell, value) -> bytes.putShort(2 * cell, value.shortValue()));
        return bytes.array();
    }

    private static Map<String, String> contentOf(Path folder) throws IOException {
        Map<String, String> content = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                content.put(file.getFileName().toString(), HexFormat.of().formatHex(Files.readAllBytes(file)));
            }
        }
        return content;
    }
}
