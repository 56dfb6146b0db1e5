package dev.terrace.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The window's commands, each in a process that has no display. */
class NoDisplayTest {
    @TempDir
    Path folder;

    private String run(int status, String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().put("XDG_CONFIG_HOME", folder.toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDemoWritesWhatAClientReceivedAndLeavesNoWorld() throws Exception {
        assertThat(run(0, "demo", "--size", "400x300")).contains("there is no display", " bots", "chunks", "demo.png");

        BufferedImage picture = ImageIO.read(folder.resolve("demo.png").toFile());
        int[] pixels = picture.getRGB(0, 0, 400, 300, null, 0, 400);
        assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(50);
        assertThat(pixels).as("no chunk is missing").doesNotContain(0xFF000000);
        assertThat(folder).isDirectoryNotContaining("glob:**/terrace-*");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void playSaysSoInOneLine() throws Exception {
        assertThat(run(1, "play", "."))
                .isEqualTo("terrace: cannot open a window: there is no display, as DISPLAY is not set\n");
    }
}
