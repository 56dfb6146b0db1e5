package dev.terrace.desktop.internal.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;

/**
 * Standard error as LWJGL writes to it, without one false alarm. LWJGL 3.3.3 warns of any JNI newer than Java 21's, and
 * assumes that it has 232 functions. That is just how many Java 24 and 25 have, so the warning is kept for later ones
 * only.
 */
final class LwjglOutput extends PrintStream {
    private static final int LAST_CHECKED_JAVA = 25;

    private LwjglOutput() {
        super(System.err, true, UTF_8);
    }

    /** Installs this stream, unless the program has chosen another. It takes effect only before LWJGL's first use. */
    static void install() {
        if (Runtime.version().feature() <= LAST_CHECKED_JAVA && Configuration.DEBUG_STREAM.get() == null) {
            Configuration.DEBUG_STREAM.set(new LwjglOutput());
        }
    }

    @Override
    public void println(@Nullable String line) {
        if (line == null || !line.contains("Unsupported JNI version")) {
            super.println(line);
        }
    }
}
