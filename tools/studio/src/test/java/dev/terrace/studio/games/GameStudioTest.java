package dev.terrace.studio.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.studio.paint.PixelCanvas;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class GameStudioTest {
    private static final Path TEMPLATES = Path.of("../../content/games/src/main/resources/dev/terrace/games");
    private static final String DIFFERS = "where %s differs; docs/built-in-art.md says how to make it again";

    @Test
    void theGamesHoldWhatTheStudioMakesAndNoOtherArtOrSound() throws IOException {
        GameStudio studio = new GameStudio();

        assertThat(committedMedia())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(studio.images.keySet().stream(), studio.otherFiles.keySet().stream())
                                .toList());
        for (Map.Entry<String, byte[]> file : studio.otherFiles.entrySet()) {
            byte[] committed = Files.readAllBytes(TEMPLATES.resolve(file.getKey()));
            assertThat(Arrays.mismatch(committed, file.getValue()))
                    .as(DIFFERS, file.getKey())
                    .isEqualTo(-1);
        }
        // Images are compared by their pixels, since compressors differ from one runtime to the next.
        for (Map.Entry<String, PixelCanvas> image : studio.images.entrySet()) {
            BufferedImage committed =
                    ImageIO.read(TEMPLATES.resolve(image.getKey()).toFile());
            int width = committed.getWidth();
            int[] pixels = committed.getRGB(0, 0, width, committed.getHeight(), null, 0, width);
            assertThat(width).isEqualTo(image.getValue().width());
            assertThat(Arrays.mismatch(pixels, image.getValue().pixels()))
                    .as(DIFFERS, image.getKey())
                    .isEqualTo(-1);
        }
    }

    private static List<String> committedMedia() throws IOException {
        try (Stream<Path> files = Files.walk(TEMPLATES)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> TEMPLATES.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(path -> path.matches("[^/]+/(art|sounds)/.*"))
                    .toList();
        }
    }
}
