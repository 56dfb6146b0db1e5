package dev.terrace.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.script.internal.lua.ScriptLimits;
import dev.terrace.server.internal.connection.ServerLimits;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a script prints reaches the log, but cannot flood it. */
class PrintTest {
    @TempDir
    Path folder;

    @Test
    void aFloodIsCutShortWithOneWarningAndLaterLinesAreLoggedAgain() {
        List<String> log = logOf("""
                for i = 1, 3000 do print("flood", i) end
                terrace.after(1, function() print("later") end)
                """);

        assertThat(log).filteredOn(line -> line.contains("a.lua: flood")).hasSize(ScriptLimits.PRINTED_LINES_AT_ONCE);
        assertThat(log)
                .filteredOn(line -> line.contains("a.lua prints too much"))
                .hasSize(1);
        assertThat(log).anyMatch(line -> line.endsWith("a.lua: later"));
    }

    @Test
    void aLongLineIsLoggedWholeButCountsAsMany() {
        List<String> log = logOf("for i = 1, 5 do print(('x'):rep(60000)) end");

        assertThat(log).filteredOn(line -> line.endsWith("x".repeat(60_000))).hasSize(1);
    }

    private List<String> logOf(String code) {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream usual = System.err;
        System.setErr(new PrintStream(log, true, UTF_8));
        try (Lab lab = new Lab(folder).write("a.lua", code).start()) {
            lab.world.tick(2 * ServerLimits.TICKS_PER_SECOND);
        } finally {
            System.setErr(usual);
        }
        return log.toString(UTF_8).lines().toList();
    }
}
