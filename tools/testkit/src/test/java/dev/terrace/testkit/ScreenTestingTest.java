package dev.terrace.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A test, and a scenario's lines, read and answer what a Java game shows. */
class ScreenTestingTest {
    @RegisterExtension
    final TestWorld world = TestWorld.drawn("""
            level 0
              ....
            spawn 0 0 0
            """, () -> ScreenTestingTest::start);

    private static void start(GameWorld game) {
        Panel shop = Panel.of(Panel.Anchor.CENTRE, "Shop", row("Sword"), row("Shield"));
        game.onSelect((player, actors) -> player.tell("selected " + actors));
        game.on(GameEvent.Joined.class, joined -> {
            Player player = joined.player();
            player.setBar("health", 1, 2, 0);
            player.ask("Need anything?", List.of("Show me", "No"), answer -> {
                if (answer != null && answer.choice() == 0) {
                    player.show("shop", shop, (buyer, button) -> buyer.showFloating(button.id(), 0));
                }
            });
        });
    }

    private static Widget row(String item) {
        return new Widget.Row(List.of(new Widget.Text(item), new Widget.Button(item, "Buy")));
    }

    @Test
    void aTestPlayerKeepsItsScreenOverAChangeOfMap() {
        TestPlayer ann = world.join("ann");
        assertThatThrownBy(() -> ann.answer("Yes")).hasMessageContaining("only [Show me, No]");
        moveToAnInstance("first");
        ann.answer("Show me");
        moveToAnInstance("second");

        assertThat(ann.dialogue()).isNull();
        assertThat(ann.wordsOn("shop")).containsExactly("Shop", "Sword", "Buy", "Shield", "Buy");
        ann.press("shop", "Buy", "Shield");
        ann.press("shop", "Buy");
        assertThat(ann.floatingTexts()).containsExactly("Shield", "Sword");
        assertThat(ann.barsOf("ann")).containsExactly(new Widget.Bar(500, "health", 0));
        ann.close("shop");
        assertThat(ann.panel("shop")).isNull();
    }

    @Test
    void aScenarioDoesTheSame() {
        world.play("""
                join ann 0 0 0
                join bob 2 0 0
                expect ann asked Need anything?
                answer ann Show me
                expect ann shown shop Sword Buy
                press ann shop Shield
                dismiss ann shop
                dismiss bob
                select ann bob
                """);

        assertThat(world.player("ann").floatingTexts()).containsExactly("Shield");
        assertThat(world.player("ann").notices()).containsExactly("selected [bob]");
        assertThatThrownBy(() -> world.play("expect bob asked Need")).hasMessageContaining("bob has no dialogue open");
        assertThatThrownBy(() -> world.play("press ann shop Buy")).hasMessageContaining("ann has no panel shop");
    }

    private void moveToAnInstance(String name) {
        GameWorld game = world.game();
        game.player("ann").teleport(game.openInstance(game.startMap(), name), CellPos.ORIGIN);
        world.settle();
    }
}
