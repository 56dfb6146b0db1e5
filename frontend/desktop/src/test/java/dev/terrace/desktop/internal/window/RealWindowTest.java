package dev.terrace.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.desktop.game.GraphicsBackEnd;
import dev.terrace.testkit.internal.screen.VirtualScreen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealWindowTest {
    /** Where a pixel's middle is on an edge, the painters may differ. A seam would be a whole row or column. */
    private static final int FEW_PIXELS = 20;

    private static final Path LAVAPIPE = Path.of("/usr/share/vulkan/icd.d/lvp_icd.x86_64.json");

    @TempDir
    Path folder;

    @Test
    void realKeysAndClicksPlayTheGame() throws Exception {
        try (VirtualScreen screen = new VirtualScreen()) {
            Process window = screen.start(ReportingWindow.class, folder, GraphicsBackEnd.OPENGL.name());
            screen.await("greeted: Hello");
            screen.await("Can fly at -3 -2 0, TOP, zoom 1.00, 720x420");
            screen.xdotool("search --name Terrace mousemove --window %1 296 146 click 1");
            screen.await("at -5 -4 0");
            screen.xdotool("key Down");
            screen.await("at -5 -3 0");
            screen.xdotool("key space key space key Tab key v click 4");
            screen.await("Flying at -5 -3 1, ISO, zoom 1.50, 720x420, target Robin 2");
            screen.xdotool("search --name Terrace windowsize %1 740 430");
            screen.await("740x430");
            screen.xdotool("key F1 key F3");
            screen.await("GL error 0, figures on, steady");
            screen.xdotool("key F10");
            assertThat(screen.await("ended")).isEqualTo("ended");
            assertThat(window.waitFor()).isZero();
        }
    }

    @Test
    void openGlPaintsWhatJava2dPaints() throws Exception {
        compareWithJava2d(GraphicsBackEnd.OPENGL, "Drawing with ");
    }

    @Test
    void vulkanPaintsWhatJava2dPaints() throws Exception {
        VirtualScreen.need(
                Files.exists(LAVAPIPE) && System.getProperty("os.arch").equals("amd64"),
                "The test of Vulkan needs Mesa's driver for x86-64, " + LAVAPIPE + ".");
        compareWithJava2d(GraphicsBackEnd.VULKAN, "Drawing with ANGLE (Mesa, Vulkan");
    }

    @Test
    void vulkanWithNoDriverIsAnError() throws Exception {
        try (VirtualScreen screen = new VirtualScreen()) {
            screen.setVariable("VK_ICD_FILENAMES", folder.resolve("none.json").toString());
            Process window = screen.start(PainterComparison.class, folder, GraphicsBackEnd.VULKAN.name());
            screen.await("TerraceException: cannot draw with vulkan: ");
            assertThat(window.waitFor()).isOne();
        }
    }

    private void compareWithJava2d(GraphicsBackEnd graphics, String logged) throws Exception {
        try (VirtualScreen screen = new VirtualScreen()) {
            screen.setVariable("VK_ICD_FILENAMES", LAVAPIPE.toString());
            screen.start(PainterComparison.class, folder, graphics.name());
            screen.await(logged);
            for (String scene : List.of("top-down", "isometric", "torchlight", "noise")) {
                assertThat(differingPixels(screen, scene)).as(scene).isLessThan(FEW_PIXELS);
            }
            for (int step = 1; step <= PainterComparison.ZOOM_STEPS; step++) {
                assertThat(differingPixels(screen, "zoomed"))
                        .as("%d steps out", step)
                        .isLessThan(FEW_PIXELS);
            }
            assertThat(differingPixels(screen, "far away"))
                    .as("a billion cells out")
                    .isZero();
        }
    }

    private static int differingPixels(VirtualScreen screen, String scene) throws InterruptedException {
        return Integer.parseInt(screen.await(scene + ": ").substring(scene.length() + 2));
    }
}
