package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script can compare maps with {@code ==}, and use them as keys. */
class HandleIdentityTest {
    @TempDir
    Path folder;

    @Test
    void oneMapIsOneValueHoweverItIsReached() {
        try (Lab lab = new Lab(folder).write("same.lua", """
                local names = { [terrace.map()] = "start" }
                terrace.on("join", function(player)
                  local map = player:map()
                  player:tell(("%s %s %s"):format(map == terrace.map("main"), map == map:object("door"):map(), names[map]))
                end)""").start()) {
            assertThat(lab.ann.notices()).contains("true true start");
        }
    }
}
