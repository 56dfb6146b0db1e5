package dev.terrace.bench.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The options that the launcher gives Java for {@code serve}. */
public final class ServeOptions {
    private ServeOptions() {}

    /** Asks the launcher of the checkout that {@code terrace.bench.root} names, or else of the working directory. */
    public static List<String> onThisMachine() throws IOException {
        Path launcher = Path.of(System.getProperty("terrace.bench.root", "."), "tools/cli/src/main/dist/terrace");
        ProcessBuilder command = new ProcessBuilder("sh", launcher.toString(), "--serve-options")
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = command.start();
        String options = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(launcher + " did not give its options");
        }
        return List.of(options.strip().split(" "));
    }
}
