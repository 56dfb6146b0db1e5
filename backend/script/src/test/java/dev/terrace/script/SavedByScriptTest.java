package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.world.map.MapObject;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a script adds with {@code saved = true} stays, and all else that it adds goes with it. */
class SavedByScriptTest {
    private static final String BUILD = """
            terrace.add_command("/build", function()
              local map = terrace.map()
              for name, saved in pairs{ kept = true, lost = false } do
                map:add_object{ name = name, x = 3, y = 3, saved = saved }:set("worth", 5)
                map:add_wall{ name = name .. " wall", points = { { 9, 1 }, { 9, 4 } }, width = 1, saved = saved }
                map:spawn{ name = name, x = 5, y = 5, saved = saved }:set("health", 7)
              end
            end)
            """;
    private static final String REPORT = """
            local map = terrace.map()
            terrace.broadcast(map:object("kept"):get("worth") .. " " .. map:npc("kept"):get("health"))
            assert(map:npc("kept"):is_saved() and not map:npc("lost"))
            """;

    private Lab lab;

    @BeforeEach
    void build(@TempDir Path folder) {
        lab = new Lab(folder).write("build.lua", BUILD).start();
        lab.ann.client().say("/build");
        lab.world.tick(20);
        assertThat(lab.map().objects()).hasSize(5);
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void itOutlastsAReloadAndARestart() {
        lab.save("build.lua", "");
        assertOnlySavedOnesAreLeft();

        lab.world.restart();
        lab.join();
        assertOnlySavedOnesAreLeft();
    }

    @Test
    void nothingElseOutlastsACrash() {
        lab.world.crash();
        lab.join();

        assertOnlySavedOnesAreLeft();
    }

    private void assertOnlySavedOnesAreLeft() {
        assertThat(lab.map().objects()).extracting(MapObject::name).containsExactly("door", "kept", "kept wall");
        assertThat(lab.save("report.lua", REPORT + "--" + lab.world.server().clockTicks()))
                .containsExactly("5 7");
    }
}
