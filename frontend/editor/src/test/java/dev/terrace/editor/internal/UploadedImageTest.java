package dev.terrace.editor.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.editor.internal.manage.Slicing;
import dev.terrace.editor.internal.manage.TilesetFile;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.render.internal.paint.PngDecoder;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.world.ContentHash;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.tile.Traits;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UploadedImageTest {
    private static final int HEADER_BYTES = 33;

    @TempDir
    Path folder;

    private byte[] plain;
    private byte[] withMetadata;

    @BeforeEach
    void drawImage() throws IOException {
        byte[] shades = {40, 90};
        BufferedImage image = new BufferedImage(
                2, 1, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 2, shades, shades, new byte[2], 0));
        image.getRaster().setSample(1, 0, 0, 1);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        plain = png.toByteArray();

        byte[] text = "tEXtAuthor\0Ann at home".getBytes(US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(text);
        png.reset();
        png.write(plain, 0, HEADER_BYTES);
        png.write(ByteBuffer.allocate(text.length + 8)
                .putInt(text.length - 4)
                .put(text)
                .putInt((int) checksum.getValue())
                .array());
        png.write(plain, HEADER_BYTES, plain.length - HEADER_BYTES);
        png.write("the part that was cropped away".getBytes(US_ASCII));
        withMetadata = png.toByteArray();
    }

    @Test
    void aGuestGetsTheTilesetsPixelsAndNothingElse() throws IOException {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            EditorDriver ann = world.join("ann");
            SteppedPlayer guest = world.stepped.join(ClientOptions.of("pat"));
            Path file = Files.write(folder.resolve("cave.png"), withMetadata);
            ann.editor
                    .tilesets()
                    .add(new TilesetFile(file, "cave", new Slicing(new PixelSize(2, 1), 0, 0), true, Traits.GROUND));
            world.settle();
            ann.use(ToolKind.BRUSH, "cave/0,0").click(5, 5);
            world.settle();

            ContentHash image =
                    guest.client().map().definitions().find("cave/0,0").images().get(0);
            byte[] received = guest.client().map().images().get(image);

            assertThat(received).isEqualTo(plain);
            // Both painters draw from a Bitmap.
            assertThat(PngDecoder.decode(image, received))
                    .usingRecursiveComparison()
                    .isEqualTo(PngDecoder.decode("original", withMetadata));
        }
    }

    @Test
    void theServerRefusesAnImageThatItsSenderDidNotStrip() {
        try (EditorTestWorld world = new EditorTestWorld(folder)) {
            List<String> answers = new ArrayList<>();
            world.join("ann")
                    .player
                    .client()
                    .building()
                    .upload(ByteString.copyFrom(withMetadata), new EditorCommand.StoreImage(), answers::add);
            world.settle();

            assertThat(answers).singleElement().asString().startsWith("the image holds metadata");
        }
    }
}
