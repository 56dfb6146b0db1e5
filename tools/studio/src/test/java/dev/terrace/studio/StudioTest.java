package dev.terrace.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.art.internal.BuiltInArt;
import dev.terrace.studio.paint.PixelCanvas;
import dev.terrace.studio.sheet.SheetPacker;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class StudioTest {
    @Test
    void theCommittedSheetsAreWhatTheStudioDraws() throws IOException {
        for (Map.Entry<String, SheetPacker> entry : Studio.drawSheets().entrySet()) {
            String name = entry.getKey();
            PixelCanvas drawn = entry.getValue().image();
            BufferedImage committed = ImageIO.read(BuiltInArt.class.getResource(name + ".png"));
            int[] pixels =
                    committed.getRGB(0, 0, committed.getWidth(), committed.getHeight(), null, 0, committed.getWidth());

            assertThat(committed.getWidth()).isEqualTo(drawn.width());
            assertThat(Arrays.mismatch(pixels, drawn.pixels()))
                    .as("the first pixel of %s.png that differs; docs/built-in-art.md says how to draw it again", name)
                    .isEqualTo(-1);
            try (InputStream index = BuiltInArt.class.getResourceAsStream(name + ".txt")) {
                assertThat(new String(index.readAllBytes(), UTF_8))
                        .isEqualTo(entry.getValue().index());
            }
        }
    }
}
