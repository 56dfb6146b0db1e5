package dev.terrace.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.testkit.internal.screen.VirtualScreen;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrimmedRuntimeWindowTest {
    @TempDir
    Path folder;

    @Test
    void theWindowAndItsFiguresNeedNoManagementModule() throws Exception {
        try (VirtualScreen screen = new VirtualScreen()) {
            screen.setVariable("JDK_JAVA_OPTIONS", "--limit-modules=java.se,jdk.unsupported");
            screen.start(ReportingWindow.class, folder);
            screen.await("720x420");

            screen.xdotool("search --name Terrace mousemove --window %1 296 146 key F3");

            assertThat(screen.await("figures on")).contains("GL error 0");
        }
    }
}
