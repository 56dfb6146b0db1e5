package dev.terrace.render.internal.paint;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.world.TerraceException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PngDecoderTest {
    private static final int SIGNATURE_AND_HEADER_BYTES = 33;

    @Test
    void itsSizeIsJudgedBeforeAnyPixelIsRead() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(300, 200, BufferedImage.TYPE_BYTE_BINARY), "png", png);
        byte[] header = Arrays.copyOf(png.toByteArray(), SIGNATURE_AND_HEADER_BYTES);

        assertThatThrownBy(() -> PngDecoder.decode("sheet", header, sizeBytes -> {
                    throw new TerraceException("no room for " + sizeBytes);
                }))
                .hasMessage("no room for 240000");
    }
}
