package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.script.internal.lua.Library;
import dev.terrace.script.internal.lua.Sandbox;
import dev.terrace.script.internal.lua.ScriptLimits;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The limit on one handler's time. Both cases wait it out, and hardly use the processor. */
@Tag("slow")
class TimeLimitTest {
    private static final long PAST_THE_LIMIT_MS = TimeUnit.SECONDS.toMillis(ScriptLimits.MAX_SECONDS_PER_HANDLER + 1);

    @Test
    void aScriptOutlivesAPauseOfTheWholeProcess() {
        assertThat(run("terrace.pause() for _ = 1, 10000 do end return 'done'", PAST_THE_LIMIT_MS))
                .isEqualTo("done");
    }

    @Test
    void aLoopAroundASlowFunctionIsStopped() {
        assertThatThrownBy(() -> run("while true do terrace.pause() end", 5))
                .hasMessageContaining("slow.lua:1: it ran for more than 5 seconds");
    }

    private static String run(String code, long pauseMs) {
        Library library = new Library();
        library.action("terrace.pause", call -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pauseMs)));
        try (Sandbox sandbox = new Sandbox("slow.lua", code)) {
            sandbox.bind(library);
            return sandbox.run(0, sandbox.body(), List.of());
        }
    }
}
