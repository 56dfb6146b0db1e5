package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.server.internal.connection.RateLimit;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.internal.PlainText;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs what one script prints, at a bounded rate, so that a {@code print} in a busy handler cannot fill the disk. */
final class PrintLog {
    private static final Logger LOG = LoggerFactory.getLogger(PrintLog.class);
    private static final long WARNING_INTERVAL_TICKS =
            (long) ServerLimits.SECONDS_PER_ERROR_REPORT * ServerLimits.TICKS_PER_SECOND;

    private final String file;
    private final RateLimit lines =
            new RateLimit(ScriptLimits.PRINTED_LINES_PER_SECOND, ScriptLimits.PRINTED_LINES_AT_ONCE);
    private long nextWarningTick;

    PrintLog(String file) {
        this.file = PlainText.of(file);
    }

    void print(String text, long tick) {
        if (lines.tryTake(1 + text.length() / ScriptLimits.CHARS_PER_PRINTED_LINE, tick)) {
            LOG.info("{}: {}", file, PlainText.of(text));
        } else if (tick >= nextWarningTick) {
            nextWarningTick = tick + WARNING_INTERVAL_TICKS;
            LOG.warn("{} prints too much, so some of its lines are left out", file);
        }
    }
}
