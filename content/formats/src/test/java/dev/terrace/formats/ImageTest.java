package dev.terrace.formats;

import static dev.terrace.formats.Sources.TILESET;
import static dev.terrace.formats.Sources.encode;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.formats.Sources.Imported;
import dev.terrace.world.internal.MemoryMap;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest extends SourcesTestBase {
    private static final HexFormat HEX = HexFormat.of();

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            grey,                       0,  8, 40c0,                             ,                   ff404040, ffc0c0c0
            grey of two bits,           0,  2, 60,                               ,                   ff555555, ffaaaaaa
            grey of 16 bits,            0, 16, 4040c0c0,                         ,                   ff404040, ffc0c0c0
            grey with a clear value,    0,  8, 40c0,                             tRNS=0040,          0,        ffc0c0c0
            low grey with a clear one,  0,  4, 5a,                               tRNS=0005,          0,        ffaaaaaa
            deep grey with a clear one, 0, 16, 4040c0c0,                         tRNS=4040,          0,        ffc0c0c0
            grey with alpha,            4,  8, 4080c0ff,                         ,                   80404040, ffc0c0c0
            palette with alpha,         3,  1, 40,                  PLTE=102030405060 tRNS=80,       80102030, ff405060
            grey palette,               3,  8, 0001,                             PLTE=404040c0c0c0,  ff404040, ffc0c0c0
            colour with gamma,          2,  8, 102030405060,                     gAMA=000186a0,      ff102030, ff405060
            colour with a clear value,  2,  8, 102030405060,                     tRNS=001000200030,  0,        ff405060
            colour of 16 bits,          6, 16, 1010202030308080404050506060ffff, ,                   80102030, ff405060
            """)
    void everyKindOfPngKeepsItsSamples(
            String kind, int colourType, int bits, String row, String extras, String left, String right)
            throws IOException {
        sources.write("dots.png", png(colourType, bits, row, extras));

        Imported map = sources.read(dots("source=\"dots.png\"", ""));

        assertThat(pixels(map)).as(kind).containsExactly(left, right);
        assertThat(map.map().asset(map.frame("dots/0,0").image())[24])
                .as("the bit depth")
                .isEqualTo((byte) 8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ff00ff", "#FF00FF"})
    void theTransparentColourIsBakedIn(String colour) throws IOException {
        sources.write("dots.png", png(2, 8, "ff00fffe00ff", null));

        assertThat(pixels(sources.read(dots("source=\"dots.png\" trans=\"" + colour + "\"", ""))))
                .containsExactly("0", "fffe00ff");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bmp", "gif", "jpeg", "tiff"})
    void otherFormatsAreStoredAsPng(String format) {
        sources.write("dots.img", encode(new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB), format));

        Imported map = sources.read(dots("source=\"dots.img\"", ""));

        assertThat(map.map().asset(map.frame("dots/0,0").image())).startsWith(HEX.parseHex("89504e47"));
        assertThat(pixels(map)).containsExactly("ff000000", "ff000000");
    }

    @ParameterizedTest
    @CsvSource({"6, 102030ff405060ff, ", "2, 102030405060, PLTE=736563726574", "3, 0001, PLTE=102030405060"})
    void metadataIsLeftBehind(int colourType, String row, String palette) throws IOException {
        String metadata = "tEXt=4100736563726574 eXIf=736563726574 tIME=07ea0101000000 prVt=736563726574";
        byte[] png = png(colourType, 8, row, palette == null ? metadata : palette + " " + metadata);
        sources.write("dots.png", HEX.parseHex(HEX.formatHex(png) + "736563726574"));

        Imported map = sources.read(dots("source=\"dots.png\"", ""));

        assertThat(pixels(map)).containsExactly("ff102030", "ff405060");
        assertThat(new String(map.map().asset(map.frame("dots/0,0").image()), UTF_8))
                .doesNotContain("secret", "tIME");
    }

    @Test
    void imagesFromOutsideTheProjectAreListed() throws IOException {
        Path maps = Files.createDirectories(folder.resolve("game/maps"));
        Files.copy(folder.resolve("land.png"), maps.resolve("own.png"));
        Files.copy(folder.resolve("land.png"), maps.resolveSibling("shared.png"));
        Files.createSymbolicLink(maps.resolve("link.png"), folder.resolve("land.png"));
        String outside = "players will get images from outside the source's project folder, in " + folder.toRealPath();

        assertThat(warningsFor(maps, "own.png")).isEmpty();
        assertThat(warningsFor(maps, "../shared.png")).containsExactly(outside + File.separator + "game: shared.png");

        Files.writeString(maps.resolveSibling("game.tiled-project"), "{}");

        assertThat(warningsFor(maps, "../shared.png")).isEmpty();
        assertThat(warningsFor(maps, "../../land.png")).containsExactly(outside + ": land.png");
        assertThat(warningsFor(maps, "link.png")).containsExactly(outside + ": land.png");
    }

    private static List<String> warningsFor(Path maps, String image) throws IOException {
        Path map = Files.writeString(maps.resolve("map.tmx"), """
                <map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1">%s
                <layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer></map>
                """.formatted(dots("source=\"" + image + "\"", "")));
        return Importer.of(map).into(new MemoryMap()).warnings();
    }

    @Test
    void anImageMayBeEmbedded() throws IOException {
        String data =
                "<data encoding=\"base64\">" + Base64.getEncoder().encodeToString(png(0, 8, "40c0", null)) + "</data>";

        assertThat(pixels(sources.read(dots("format=\"png\"", data)))).containsExactly("ff404040", "ffc0c0c0");
    }

    @Test
    void unreadableImagesAreRefusedByName() throws IOException {
        byte[] whole = Files.readAllBytes(folder.resolve("land.png"));

        sources.write("land.png", Arrays.copyOf(whole, 50));
        assertThat(sources.refusal(TILESET)).startsWith("land.png: the image is damaged");
        sources.write("land.png", "version https://git-lfs");
        assertThat(sources.refusal(TILESET)).startsWith("land.png: the image is not a PNG");
        sources.image("land.png", 20_000, 1);
        assertThat(sources.refusal(TILESET))
                .isEqualTo("land.png: the image's width is 20000, but must be from 1 to 16384");
    }

    private static String dots(String imageAttributes, String content) {
        return "<tileset firstgid=\"1\" name=\"dots\" tilewidth=\"1\" tileheight=\"1\"><image " + imageAttributes + ">"
                + content + "</image></tileset>";
    }

    private static List<String> pixels(Imported map) {
        return IntStream.of(map.image("dots/0,0").getRGB(0, 0, 2, 1, null, 0, 2))
                .mapToObj(argb -> Integer.toHexString(argb >>> 24 == 0 ? 0 : argb))
                .toList();
    }

    /** A PNG of two pixels, made without the JDK's encoder so that its samples are known. */
    private static byte[] png(int colourType, int bits, String row, String extras) throws IOException {
        ByteArrayOutputStream pixels = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(pixels)) {
            out.write(HEX.parseHex("00" + row));
        }
        String header =
                "0000000200000001" + HEX.toHexDigits((byte) bits) + HEX.toHexDigits((byte) colourType) + "000000";
        String chunks = "IHDR=" + header + (extras == null ? "" : " " + extras) + " IDAT="
                + HEX.formatHex(pixels.toByteArray()) + " IEND=";
        StringBuilder file = new StringBuilder("89504e470d0a1a0a");
        for (String chunk : chunks.split(" ", -1)) {
            String body = HEX.formatHex(chunk.substring(0, 4).getBytes(UTF_8)) + chunk.substring(5);
            CRC32 crc = new CRC32();
            crc.update(HEX.parseHex(body));
            file.append(HEX.toHexDigits(body.length() / 2 - 4)).append(body).append(HEX.toHexDigits((int)
                    crc.getValue()));
        }
        return HEX.parseHex(file);
    }
}
