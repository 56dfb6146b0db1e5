package dev.terrace.generate.internal.island;

import dev.terrace.world.internal.FileErrors;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/** Writes the stages of an island to files, as text and as pictures. */
public final class StageFiles {
    private static final String SYMBOLS = new String(
            new char[] {TextMap.OCEAN, TextMap.LAND, TextMap.CITY, TextMap.TIP, TextMap.VERTEX, TextMap.SITE});
    private static final List<Integer> COLOURS = List.of(0x2F7FB8, 0x68A844, 0xF0DCA8, 0xE03C30, 0xFFFFFF, 0x402818);
    private static final int BITS_PER_PIXEL = 4;

    /** The picture of a small map is enlarged until its longer side is about this long. */
    private static final int USUAL_SIDE_PX = 768;

    private StageFiles() {}

    /** Writes {@code 1-ocean.txt}, {@code 1-ocean.png} and so on, for each of the given stages. */
    public static void write(Map<IslandStage, TextMap> stages, Path folder) {
        try {
            int number = 0;
            for (Map.Entry<IslandStage, TextMap> stage : new TreeMap<>(stages).entrySet()) {
                String name = ++number + "-" + stage.getKey().word();
                Files.createDirectories(folder);
                try (Writer text = Files.newBufferedWriter(folder.resolve(name + ".txt"));
                        OutputStream png = Files.newOutputStream(folder.resolve(name + ".png"))) {
                    stage.getValue().writeTo(text);
                    ImageIO.write(picture(stage.getValue()), "png", png);
                }
            }
        } catch (IOException e) {
            throw FileErrors.of(folder, e);
        }
    }

    private static BufferedImage picture(TextMap textMap) {
        Size size = textMap.size();
        int scale = Math.max(1, USUAL_SIDE_PX / Math.max(size.width(), size.height()));
        int[] colours = COLOURS.stream().mapToInt(rgb -> rgb).toArray();
        IndexColorModel palette =
                new IndexColorModel(BITS_PER_PIXEL, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(size.width() * scale, size.height() * scale, BufferedImage.TYPE_BYTE_BINARY, palette);
        int[] pixels = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            char[] row = textMap.row(y / scale);
            Arrays.setAll(pixels, x -> SYMBOLS.indexOf(row[x / scale]));
            image.getRaster().setPixels(0, y, pixels.length, 1, pixels);
        }
        return image;
    }
}
