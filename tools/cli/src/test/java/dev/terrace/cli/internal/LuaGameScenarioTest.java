package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.store.internal.folder.WorldFolder;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code terrace scenario} on the arena's map, which has free movement, with a shop for its game and guests turned away. */
class LuaGameScenarioTest {
    private static final String SHOP = """
            local map = terrace.map()
            local smith = map:spawn{ name = "Old Smith", x = -21, y = 1 }
            map:add_object{ kind = "chest", x = -21, y = -1, tile = "plate" }

            terrace.add_command("/buy ITEM", function(player, item)
              player:set("gold", player:get("gold") - 7)
              player:set("bag", { [item] = 1, log = { "first", item } })
              player:tell("You bought a " .. item .. ".")
            end)
            terrace.add_command("/fire", function() smith:remove() end, "admin")
            terrace.on("action", function(player, action, subject) player:tell(action .. "; " .. subject:type()) end)
            """;

    @TempDir
    static Path folder;

    private static Path world;

    private final StringWriter output = new StringWriter();

    @BeforeAll
    static void createWorld() throws IOException {
        world = folder.resolve("my world");
        Template.ARENA.create(new WorldFolder(world));
        Files.writeString(world.resolve("world.toml"), "guests = false\n");
        Files.writeString(world.resolve("scripts/main.lua"), SHOP);
    }

    @Test
    void theManualsScenarioPassesAndLeavesTheWorldAsItWas() throws IOException {
        String manual = Files.readString(Path.of("../../docs/scenarios.md"));
        Path tests = world.resolve("tests");
        Files.delete(tests.resolve("duel.scenario"));
        Files.writeString(tests.resolve("shop.scenario"), manual.split("```", -1)[1]);
        byte[] before = Files.readAllBytes(world.resolve("world.db"));

        assertThat(run("scenario", world)).as(output::toString).isZero();

        assertThat(output.toString()).contains("1 scenario passed");
        assertThat(world.resolve("world.db")).hasBinaryContent(before);
    }

    @Test
    void playersSteerChatAndActOnNpcsAndObjects() throws IOException {
        assertThat(play("""
                join ann -22 0 0
                ann talk "Old Smith" -> ok
                ann do unlock chest -> ok
                expect ann told "talk; npc"
                expect ann untold talk
                expect ann told "unlock; object" ; a comment
                join boss -23 2 0 as admin
                say ann /fire
                expect ann sees "Old Smith"
                expect "Old Smith" at -21 1 0 standing
                say boss /fire
                expect ann misses "Old Smith"
                say ann well,  "hello" there
                expect boss told ann: well,  "hello" there
                data ann gold 9.0
                say ann /buy axe
                expect ann has gold 2
                expect ann has bag.log.2 axe
                expect ann has bag.log.3 nil
                steer ann w 6
                expect ann at -24 0 0 standing
                walk ann -22 -1
                expect ann at -22 -1 0 standing
                """)).as(output::toString).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            say ann /buy axe        | scripts/main.lua:6: attempt to perform arithmetic on a nil value
            expect ann has gold "1" | expected "1", but found nil
            expect ann told bought  | expected a line with "bought", but found
            """)
    void aFailureNamesItsLineAndCause(String line, String cause) throws IOException {
        assertThat(play("join ann\n" + line)).isOne();

        assertThat(output.toString()).contains("test.scenario:2: " + line + ": ", cause, "1 failed");
    }

    @Test
    void aGameThatIsNeverIdleIsPlayedOnDrawnLevels() throws IOException {
        Path busy = folder.resolve("busy");
        Template.BLANK.create(new WorldFolder(busy));
        Files.writeString(busy.resolve("scripts/main.lua"), """
                local map, x = terrace.map(), 0
                terrace.add_command("/time", function(player) player:tell(terrace.time() < 10 and "early" or "late") end)
                terrace.every(0.05, function()
                  x = x + 32
                  map:load(x, 0, 0, function() end)
                end)
                """);
        Path file = Files.writeString(
                folder.resolve("drawn.scenario"),
                "level 0\n  .#..\njoin a\na step e -> blocked\nsay a /time\nexpect a told early");

        assertThat(run("scenario", file, "--world", busy)).as(output::toString).isZero();
    }

    private int play(String scenario) throws IOException {
        return run("scenario", "--world", world, Files.writeString(folder.resolve("test.scenario"), scenario));
    }

    private int run(Object... arguments) {
        return CommandRunner.run(output, arguments);
    }
}
