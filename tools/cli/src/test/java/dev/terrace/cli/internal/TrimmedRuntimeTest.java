package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.testkit.internal.screen.VirtualScreen;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands in a Java runtime that has only the standard modules and {@code jdk.unsupported}. */
class TrimmedRuntimeTest {
    @TempDir
    Path folder;

    @Test
    void aCommandThatCannotDoWithoutAModuleNamesIt() throws Exception {
        Path world = folder.resolve("world");
        Template.BLANK.create(new WorldFolder(world));
        try (VirtualScreen screen = new VirtualScreen()) {
            screen.setVariable("JDK_JAVA_OPTIONS", "--limit-modules=java.se,jdk.unsupported");
            Process server =
                    screen.start(Main.class, "serve", world, "--listen", "127.0.0.1:0", "--metrics", "127.0.0.1:0");

            assertThat(screen.await("terrace: ")).contains("needs the module jdk.httpserver");
            assertThat(server.waitFor()).isEqualTo(Main.FAILED);
        }
    }
}
