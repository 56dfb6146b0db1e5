package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.space.CellPos;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A delivery is raised exactly once, and is never lost. */
class DeliveriesScriptTest {
    private static final String POST = """
            terrace.add_command("/send NAME VALUE", function(_, name, value) terrace.deliver(name, value) end)
            """;
    private static final String READER = """
            terrace.on("delivery", function(player, value) player:tell("got " .. value) end)
            """;

    private Lab lab;

    @BeforeEach
    void make(@TempDir Path folder) {
        lab = new Lab(folder).write("post.lua", POST);
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void itGoesByNameInAnyCaseToNoLookAlikeAndWaitsForAFirstLogin() {
        lab.write("reader.lua", READER).start();
        say("/send ANN 1");
        say("/send Bob 2");
        say("/send bob 3");
        assertThat(lab.ann.notices()).containsExactly("got 1");
        lab.world.restart();

        assertThat(lab.world.join(ClientOptions.of("b\u043eb")).notices()).isEmpty();
        assertThat(lab.world.join(ClientOptions.of("bob")).notices()).containsExactly("got 2", "got 3");
        lab.world.restart();
        assertThat(lab.world.join(ClientOptions.of("bob")).notices()).isEmpty();
    }

    @Test
    void manyComeInOrderAlsoInAnInstance() {
        lab.write("count.lua", """
                local last = 0
                terrace.on("delivery", function(player, number)
                  if number == last + 1 then last = number end
                  if number == 300 then player:tell(last .. " on " .. player:map():name()) end
                end)
                terrace.add_command("/flood", function(player) for i = 1, 300 do terrace.deliver(player, i) end end)
                """).start();
        GameWorld game = lab.world.server().world();
        game.player("ann").teleport(game.openInstance(lab.map(), "copy"), new CellPos(1, 1, 0));
        lab.world.settle();
        say("/flood");

        assertThat(lab.ann.notices()).containsExactly("300 on copy");
    }

    @Test
    void itWaitsForAHandlerAndWhileAScriptThatHandlesItIsStopped() {
        lab.start();
        say("/send ann 1");
        lab.save("reader.lua", READER + "error('typo')");
        assertThat(lab.ann.notices()).singleElement().asString().endsWith("(the script is stopped; deliveries wait)");
        assertThat(lab.save("other.lua", "terrace.on('delivery', function() end)"))
                .isEmpty();

        assertThat(lab.save("reader.lua", READER)).containsExactly("got 1");
    }

    @Test
    void oneWhoseHandlerFailsIsSetAsideUntilAnAdminAsksForIt() {
        lab.write("reader.lua", "terrace.on('delivery', function(player) player:tell('half'); error('oops') end)")
                .start();
        say("/send ann 1");
        assertThat(lab.ann.notices()).containsExactly("half", "scripts/reader.lua:1: oops (in a handler of delivery)");
        lab.save("reader.lua", READER);
        lab.world.restart();
        lab.join();
        assertThat(lab.ann.notices()).isEmpty();

        say("/redeliver Ann");
        say("/redeliver ann");

        assertThat(lab.ann.notices()).containsOnlyOnce("got 1");
    }

    @Test
    void aChangeToAPlayerWhoHasLeftFailsAndNamesDeliverButWorksAsItLeaves() {
        lab.write("late.lua", """
                terrace.on("join", function(player) player:tell("gold " .. (player:get("gold") or 0)) end)
                terrace.on("leave", function(player)
                  player:set("gold", 1)
                  terrace.after(0, function()
                    player:tell("What is only shown is dropped.")
                    player:set_hint("So is this.")
                    for _, change in ipairs{
                      { "set", "gold", 2 }, { "set", "gold" }, { "set_team", "red" }, { "set_sprite", "knight" },
                      { "grant_flight", "wings" }, { "revoke_flight", "wings" }, { "set_admitted", 0, true },
                      { "set_status", "lantern", true }, { "set_status", "lantern", true, 5 }, { "teleport", 1, 1, 0 },
                      { "teleport", 1, 1, 0, terrace.map() }, { "set_speed", 3 },
                    } do
                      terrace.broadcast(select(2, pcall(player[change[1]], player, table.unpack(change, 2))) or "lost")
                    end
                  end)
                end)
                """).start();
        lab.world.join(ClientOptions.of("bob")).client().close();
        lab.ann.notices().clear();
        lab.world.tick(5);

        assertThat(lab.ann.notices())
                .hasSize(12)
                .allSatisfy(error -> assertThat(error).contains("bob has left", "deliver"));
        assertThat(lab.world.join(ClientOptions.of("bob")).notices()).containsExactly("gold 1");
    }

    private void say(String line) {
        lab.ann.client().say(line);
        lab.world.settle();
    }
}
