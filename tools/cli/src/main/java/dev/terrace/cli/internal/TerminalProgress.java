package dev.terrace.cli.internal;

import java.io.Console;
import java.time.Duration;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Takes the share of some work that is done, and draws a bar once it has gone on for a while, on a terminal only. */
final class TerminalProgress implements DoubleConsumer, AutoCloseable {
    private static final Duration QUIET_START = Duration.ofMillis(500);
    private static final int STEPS = 100;
    private static final int REDRAW_MS = 100;

    private final String task;
    private final boolean onTerminal = isTerminal();
    private final long startNanos = System.nanoTime();
    private @Nullable ProgressBar bar;

    TerminalProgress(String task) {
        this.task = task;
    }

    @Override
    public void accept(double share) {
        if (bar == null && onTerminal && System.nanoTime() - startNanos > QUIET_START.toNanos()) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(STEPS)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(REDRAW_MS)
                    .clearDisplayOnFinish()
                    .build();
        }
        if (bar != null) {
            bar.stepTo((long) (share * STEPS));
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }

    @SuppressWarnings("SystemConsoleNull") // The JDKs that have a console without a terminal also have isTerminal.
    private static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
