package dev.terrace.bench.internal.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The options that the launcher, {@code tools/cli/src/main/dist/terrace}, gives Java for {@code serve}. It says why. */
public final class ServeOptions {
    private static final Path HUGE_PAGES = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");

    private ServeOptions() {}

    public static List<String> onThisMachine() throws IOException {
        List<String> options = new ArrayList<>(List.of("-Dio.netty.leakDetection.level=disabled"));
        if (Files.isReadable(HUGE_PAGES) && Files.readString(HUGE_PAGES).contains("[madvise]")) {
            options.add("-XX:+UseTransparentHugePages");
        }
        if (Runtime.version().feature() < 20) {
            options.add("-XX:G1ConcRefinementGreenZone=256");
        }
        return options;
    }
}
