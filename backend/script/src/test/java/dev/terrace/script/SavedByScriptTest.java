package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.server.game.Actor;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.map.MapObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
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

    @Test
    void theManualsCoinDoesNotComeBackWhileThePlayerKeepsIt() throws IOException {
        String example = Stream.of(
                        Files.readString(Path.of("../../docs/lua.md")).split("```(lua)?"))
                .filter(block -> block.contains("map:once(\"treasure\")"))
                .findFirst()
                .orElseThrow();
        lab.save("coin.lua", example);
        lab.save("coin.lua", example + "-- saved again");
        lab.walkTo(12, 11);
        MapObject coin = lab.ann.client().map().objects().all().stream()
                .filter(object -> object.placement().cells().contains(12, 12))
                .findFirst()
                .orElseThrow();
        lab.ann.client().commands().act(ActionType.PICK_UP, coin);
        lab.world.tick(20);

        lab.world.crash();
        lab.join();

        assertThat(lab.map().objects()).extracting(MapObject::kind).doesNotContain("coin");
        assertThat(lab.map().actors()).extracting(Actor::name).containsOnlyOnce("Dragon");
        assertThat(lab.save("gold.lua", "terrace.broadcast(terrace.player('ann'):get('gold'))"))
                .containsExactly("50");
    }

    private void assertOnlySavedOnesAreLeft() {
        assertThat(lab.map().objects()).extracting(MapObject::name).containsExactly("door", "kept", "kept wall");
        assertThat(lab.save("report.lua", REPORT + "--" + lab.world.server().clockTicks()))
                .containsExactly("5 7");
    }
}
