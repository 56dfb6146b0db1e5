package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds an import, an export and the renderer against Tiled's own program for drawing maps. */
class TiledPictureTest {
    private static final String RASTERIZER = "tmxrasterizer";
    private static final int SIDE_CELLS = 6;
    private static final int CHANNEL_TOLERANCE = 3;

    @TempDir
    Path folder;

    @BeforeAll
    static void needTiled() {
        boolean installed = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(entry -> new File(entry, RASTERIZER).canExecute());
        assumeTrue(
                installed || Boolean.getBoolean("terrace.skipIsFailure"),
                RASTERIZER + " (Debian's tiled) is not installed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "orthogonal\" renderorder=\"left-up",
                "isometric",
                "staggered\" staggeraxis=\"x\" staggerindex=\"even",
                "hexagonal\" staggeraxis=\"y\" staggerindex=\"odd\" hexsidelength=\"4"
            })
    void tiledDrawsAnExportAsRenderDoes(String orientation) throws Exception {
        Path world = folder.resolve("world");
        terrace("import", writeSource(orientation), world);
        terrace("export", world, folder.resolve("out.tmx"), "--format", "tmx");
        terrace("render", world, folder.resolve("ours.png"), "--only", "tiles");

        ProcessBuilder command = new ProcessBuilder(RASTERIZER, "out.tmx", "theirs.png")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        command.environment().put("QT_QPA_PLATFORM", "offscreen");
        Process rasterizer = command.start();
        String output = new String(rasterizer.getInputStream().readAllBytes(), UTF_8);
        assertThat(rasterizer.waitFor()).as(output).isZero();

        BufferedImage ours = drawnPart("ours.png");
        BufferedImage theirs = drawnPart("theirs.png");
        assertThat(List.of(ours.getWidth(), ours.getHeight())).containsExactly(theirs.getWidth(), theirs.getHeight());
        assertThat(IntStream.range(0, ours.getWidth() * ours.getHeight())
                        .filter(i -> differ(
                                ours.getRGB(i % ours.getWidth(), i / ours.getWidth()),
                                theirs.getRGB(i % ours.getWidth(), i / ours.getWidth())))
                        .count())
                .as("pixels that differ")
                .isZero();
    }

    /** A sheet with margins and an animation, under a moved and faded layer of large tiles from a collection. */
    private Path writeSource(String orientation) throws IOException {
        Random random = new Random(1);
        writeNoise("sheet.png", 2 + 16 + 1 + 16, 2 + 8 + 1 + 8, random);
        writeNoise("tree.png", 20, 30, random);
        // On hexagons the diagonal flip is a turn by 60 degrees, whose pixels no two programs round alike.
        int flips = orientation.startsWith("hex") ? 0xC0000000 : 0xE0000000;
        String ground = cells(() -> (1 + random.nextInt(4)) | (random.nextInt() & flips));
        String trees = cells(() -> random.nextInt(4) == 0 ? 10 | (random.nextInt() & flips) : 0);
        return Files.writeString(folder.resolve("source.tmx"), """
                <map orientation="%s" tilewidth="16" tileheight="8" infinite="1">
                  <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="8" margin="2" spacing="1">
                    <image source="sheet.png"/>
                    <tile id="0"><animation><frame tileid="3" duration="99"/><frame tileid="0" duration="99"/></animation></tile>
                  </tileset>
                  <tileset firstgid="5" name="trees"><tileoffset x="-2" y="3"/><tile id="5"><image source="tree.png"/></tile></tileset>
                  <layer name="ground"><data encoding="csv">%s</data></layer>
                  <layer name="trees" offsetx="3" offsety="-5" opacity="0.6"><data encoding="csv">%s</data></layer>
                </map>""".formatted(orientation, ground, trees));
    }

    private static String cells(IntSupplier gids) {
        return IntStream.generate(gids)
                .limit(SIDE_CELLS * SIDE_CELLS)
                .mapToObj(Integer::toUnsignedString)
                .collect(Collectors.joining(",", "<chunk x=\"-3\" y=\"-3\" width=\"6\" height=\"6\">", "</chunk>"));
    }

    private void writeNoise(String name, int widthPx, int heightPx, Random random) throws IOException {
        BufferedImage image = new BufferedImage(widthPx, heightPx, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0, 0, widthPx, heightPx, random.ints((long) widthPx * heightPx).toArray(), 0, widthPx);
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }

    private BufferedImage drawnPart(String name) throws IOException {
        BufferedImage image = ImageIO.read(folder.resolve(name).toFile());
        Rectangle box = IntStream.range(0, image.getWidth() * image.getHeight())
                .mapToObj(i -> new Rectangle(i % image.getWidth(), i / image.getWidth(), 1, 1))
                .filter(pixel -> image.getRGB(pixel.x, pixel.y) >>> 24 != 0)
                .reduce(Rectangle::union)
                .orElseThrow();
        return image.getSubimage(box.x, box.y, box.width, box.height);
    }

    private static boolean differ(int one, int other) {
        return IntStream.of(0, 8, 16, 24)
                .anyMatch(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > CHANNEL_TOLERANCE);
    }

    private static void terrace(Object... args) {
        ImportCommandsTest.run(0, args);
    }
}
