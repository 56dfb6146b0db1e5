package dev.terrace.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.ui.GameInterface;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.ClientOptions;
import dev.terrace.scenario.internal.stepped.SteppedPlayer;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.InterfaceLimits;
import dev.terrace.world.ui.InterfaceStyle;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a script shows, what reaches which client, and which answers count. */
class DialoguesAndPanelsTest {
    private static final String SHOP = """
            local stock = { "Sword", "Shield" }
            local function shop(player)
              local rows = { title = "Shop", on_close = function() terrace.broadcast("closed") end }
              for i, item in ipairs(stock) do
                rows[i] = { row = { { icon = "bag" }, item, { button = "Buy", on_press = function()
                  player:set("bought", (player:get("bought") or 0) + 1)
                  player:tell("bought " .. item .. " " .. player:get("bought"))
                end } } }
              end
              player:show("shop", rows)
            end
            terrace.add_command("/shop", shop)
            terrace.add_command("/stock ITEM", function(player, item) stock[1] = item shop(player) end)
            terrace.add_command("/new ITEM", function(player, item) table.insert(stock, 1, item) shop(player) end)
            terrace.add_command("/hide", function(player) player:hide("shop") end)
            terrace.add_command("/kick", function(player) player:kick("out") end)
            terrace.add_command("/ask", function(player)
              player:ask("Well?", { "Yes", "No" }, function(choice, number)
                if player:exists() then player:set("answer", tostring(choice)) end
                terrace.broadcast(tostring(choice) .. " " .. tostring(number))
              end)
            end)
            terrace.add_command("/last", function(player) player:tell(tostring(player:get("answer"))) end)
            terrace.add_command("/prompt", function(player) player:prompt("Name?", terrace.broadcast) end)
            """;

    private Lab lab;
    private SteppedPlayer bob;

    @BeforeEach
    void start(@TempDir Path folder) {
        lab = new Lab(folder).write("shop.lua", SHOP).start();
        bob = lab.world.join(ClientOptions.of("bob"));
    }

    @AfterEach
    void stop() {
        lab.close();
    }

    @Test
    void aDialogueTakesOneAnswerThatItOffersFromThePlayerWhoWasAsked() {
        say("/ask");
        assertThat(shown().dialogue()).isEqualTo(new Dialogue("", "", "Well?", List.of("Yes", "No")));
        assertThat(lab.ann.client().gameInterface().dialogue()).isNull();

        assertThat(toldAfter(() -> {
                    forge(lab.ann, 1, 0);
                    forge(bob, 0, 0);
                    forge(bob, 2, 0);
                    forge(bob, 1, 2);
                    forge(bob, 1, -1);
                }))
                .isEmpty();
        assertThat(toldAfter(() -> {
                    shown().choose(1);
                    shown().choose(0);
                }))
                .containsExactly("No 2");
        assertThat(shown().dialogue()).isNull();

        say("/ask");
        assertThat(toldAfter(() -> forge(bob, 1, 0)))
                .as("the first dialogue's answer")
                .isEmpty();
        assertThat(toldAfter(() -> bob.client().say("/ask"))).as("replaced").containsExactly("nil nil");
        assertThat(toldAfter(shown()::dismissDialogue)).containsExactly("nil nil");

        say("/prompt");
        assertThat(toldAfter(() -> shown().enter("a\n\u202Eb"))).containsExactly("a  b");
    }

    @Test
    void aPressCountsOnceAndOnlyWhileItsButtonMeansTheSame() {
        say("/shop");
        Widget.Button sword = button(0);
        assertThat(toldAfter(() -> {
                    shown().press(sword);
                    shown().press(sword);
                    // The next token is easy to guess, but has not been sent yet.
                    forge(bob, 4, 0);
                }))
                .containsExactly("bought Sword 1");
        assertThat(toldAfter(() -> shown().press(sword))).isEmpty();

        Widget.Button secondSword = button(0);
        Widget.Button shield = button(1);
        say("/stock Poison");
        assertThat(toldAfter(() -> shown().press(secondSword))).isEmpty();
        say("/new Bread");
        assertThat(toldAfter(() -> shown().press(shield)))
                .as("its row only moved")
                .containsExactly("bought Shield 2");

        Widget.Button bread = button(0);
        say("/hide");
        assertThat(shown().panels()).isEmpty();
        say("/shop");
        assertThat(toldAfter(() -> shown().press(bread))).isEmpty();
        assertThat(toldAfter(() -> shown().close("shop"))).containsExactly("closed");
        assertThat(shown().panels()).isEmpty();
    }

    @Test
    void showingAgainSendsOnlyWhatChanged() throws Exception {
        say("/shop");
        bob.received().clear();
        say("/shop");
        assertThat(bob.received()).isEmpty();

        say("/new Bread");

        Wire.PanelUpdate update = Wire.ServerMessage.parseFrom(
                        ByteString.copyFrom(bob.received()).toByteArray())
                .getPanels(0);
        assertThat(update.hasFrame()).isFalse();
        assertThat(update.getPartsList().stream()
                        .filter(Wire.PanelPart::hasWidget)
                        .map(part -> part.getWidget().getText()))
                .containsExactly("Bread", "Buy");
        assertThat(Panel.flatten(shown().panel("shop").widgets()))
                .filteredOn(Widget.Text.class::isInstance)
                .containsExactly(new Widget.Text("Bread"), new Widget.Text("Sword"), new Widget.Text("Shield"));
    }

    @Test
    void aReloadClosesWhatTheScriptShowedAndVoidsItsAnswers() {
        say("/shop");
        say("/ask");

        assertThat(lab.save("shop.lua", SHOP + "-- changed")).doesNotContain("closed", "nil nil");

        assertThat(shown().panels()).isEmpty();
        assertThat(shown().dialogue()).isNull();
        say("/shop");
        say("/ask");
        assertThat(toldAfter(() -> IntStream.rangeClosed(1, 4).forEach(token -> forge(bob, token, 0))))
                .isEmpty();
    }

    @Test
    void whatWasOpenComesBackAfterAResumeAndActsOnTheNewLogin() {
        bob.client().resumeWhenDropped();
        say("/shop");
        say("/ask");
        Widget.Button before = button(0);

        assertThat(toldAfter(() -> bob.cutLink().run())).isEmpty();

        assertThat(toldAfter(() -> shown().press(before))).isEmpty();
        assertThat(toldAfter(() -> shown().press(button(0)))).containsExactly("bought Sword 1");
        assertThat(toldAfter(() -> shown().choose(0))).containsExactly("Yes 1");
        assertThat(toldAfter(() -> bob.client().say("/last"))).containsExactly("Yes");
    }

    @Test
    void callbacksGetNilWhenThePlayerLeavesIsKickedOrDoesNotResume() {
        for (Runnable leave :
                List.<Runnable>of(() -> bob.client().close(), () -> bob.client().say("/kick"))) {
            say("/shop");
            say("/ask");
            lab.ann.notices().clear();
            leave.run();
            lab.world.settle();
            assertThat(lab.ann.notices()).containsExactly("nil nil", "closed");
            bob = lab.world.join(ClientOptions.of("bob"));
            assertThat(shown().dialogue()).isNull();
            assertThat(toldAfter(() -> bob.client().say("/last")))
                    .as("saved on the way out")
                    .containsExactly("nil");
        }

        say("/ask");
        lab.ann.notices().clear();
        bob.cutLink().run();
        lab.world.tick(InterfaceLimits.RESUME_WAIT_SECONDS * GameWorld.TICKS_PER_SECOND);
        assertThat(lab.ann.notices()).isEmpty();
        lab.world.tick(5);
        assertThat(lab.ann.notices()).containsExactly("nil nil");
    }

    @Test
    void barsFloatsAndSelectionsConcernOnlyActorsInSight() {
        lab.save("units.lua", """
                local seen = terrace.map():spawn { name = "seen", x = 5, y = 5, z = 0 }
                local ghost = terrace.map():spawn { name = "ghost", x = 6, y = 5, z = 0 }
                ghost:set_status("invisible", true)
                terrace.set_interface { hide = { "flight" }, accent = "#102030" }
                terrace.on("select", function(player, actors)
                  player:tell(#actors .. " " .. actors[#actors]:name())
                end)
                terrace.add_command("/hit", function()
                  seen:set_bar("health", 1, 3000, "red")
                  seen:float("Ouch")
                  ghost:float("secret")
                end)
                terrace.add_command("/kill", function() seen:float(-9) seen:remove() end)
                """);
        lab.world.settle();
        RemoteActor seen = bob.client().actors().named("seen");
        assertThat(shown().style()).isEqualTo(new InterfaceStyle(Set.of(InterfaceStyle.Part.FLIGHT), 0, 0, 0xFF102030));

        Wire.Selection forged = Wire.Selection.newBuilder()
                .addAllActors(List.of(seen.id(), seen.id(), 3, 4, -1))
                .build();
        assertThat(toldAfter(() -> bob.sendRaw(Wire.ClientMessage.newBuilder()
                        .setSelection(forged)
                        .build()
                        .toByteArray())))
                .containsExactly("1 seen");

        say("/hit");
        assertThat(seen.bars()).containsExactly(new Widget.Bar(1, "health", 0xFFE5534B));
        say("/kill");
        assertThat(bob.client().actors().named("seen")).isNull();
        assertThat(shown().floats(bob.clockNanos()))
                .allMatch(each -> each.actor().equals(seen))
                .extracting(each -> each.text().text())
                .containsExactly("Ouch", "-9");

        lab.save("units.lua", "");
        assertThat(shown().style()).isEqualTo(InterfaceStyle.STOCK);
        assertThat(shown().hasBoxSelection()).isFalse();
    }

    @Test
    void aBadPanelIsRefusedWithItsCause() {
        List<String> told = lab.save("bad.lua", """
                local bob = terrace.player("bob")
                local function try(panel) terrace.broadcast(select(2, pcall(bob.show, bob, "p", panel))) end
                local many = {}
                for i = 1, 513 do many[i] = "x" end
                try(many)
                try { { text = "a", color = "red" } }
                try { { bar = 1, most = 0 } }
                try { { label = "Buy" } }
                for i = 1, 16 do bob:show("panel " .. i, {}) end
                try {}
                """);

        assertThat(String.join("\n", told))
                .contains(
                        "the number of a panel's widgets is 513",
                        "color is not one of its fields",
                        "its most must be above 0",
                        "the panel[1] is a table, but must be text, or a table with one of the fields button",
                        "the number of a player's panels is 17");
    }

    private GameInterface shown() {
        return bob.client().gameInterface();
    }

    private Widget.Button button(int index) {
        return shown().panel("shop").buttons().get(index);
    }

    private void say(String line) {
        toldAfter(() -> bob.client().say(line));
    }

    /** What bob is told within a second, which also keeps him within the rate of chat. */
    private List<String> toldAfter(Runnable action) {
        bob.notices().clear();
        action.run();
        lab.world.tick(GameWorld.TICKS_PER_SECOND);
        lab.world.settle();
        return List.copyOf(bob.notices());
    }

    private static void forge(SteppedPlayer sender, int token, int choice) {
        sender.sendRaw(Wire.ClientMessage.newBuilder()
                .addAnswers(Wire.Answer.newBuilder().setToken(token).setChoice(choice))
                .build()
                .toByteArray());
    }
}
