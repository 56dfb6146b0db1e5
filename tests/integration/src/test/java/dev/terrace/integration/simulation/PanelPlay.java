package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.CONVERGENCE;
import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.client.internal.ui.GameInterface;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Each player has a till, whose button adds one to the sum that it shows, and is asked questions. Players press twice, and
 * press buttons that are long gone. Only the present button counts, and each question is answered once.
 */
final class PanelPlay extends FeaturePlay {
    static final String TILL = "till";

    private static final DataKey<Integer> SUM = new DataKey<>("sum", Integer.class, 0, Audience.NOBODY);

    private final Map<String, List<Widget.Button>> seenButtons = new HashMap<>();
    private final Set<Object> openQuestions = new HashSet<>();
    private boolean stoppedCleanly;

    PanelPlay(PlayContext context) {
        super(context);
    }

    @Override
    public void start(GameWorld world) {
        RULES.require(!stoppedCleanly || openQuestions.isEmpty(), "a question was left open when the server stopped");
        openQuestions.clear();
        stoppedCleanly = false;
        world.on(GameEvent.Stopping.class, stopping -> stoppedCleanly = true);
        world.on(GameEvent.Joined.class, joined -> {
            // After a resume it is still open.
            if (!joined.player().isShowing(TILL)) {
                show(joined.player());
            }
        });
    }

    @Override
    void act(Walker walker, Player player) {
        GameInterface shown = walker.client().gameInterface();
        List<Widget.Button> seen = seenButtons.computeIfAbsent(walker.name, name -> new ArrayList<>());
        int dice = random.nextInt(40);
        if (dice < 4 && shown.panel(TILL) != null) {
            Widget.Button button = shown.panel(TILL).buttons().get(0);
            seen.add(button);
            shown.press(button);
            shown.press(oneIn(2) ? button : pick(seen));
        } else if (dice == 4) {
            ask(player);
        } else if (dice < 7) {
            shown.choose(0);
        }
    }

    @Override
    void checkAtRest() {
        for (Walker walker : context.walkers) {
            Panel till = walker.client().gameInterface().panel(TILL);
            CONVERGENCE.requireEqual(
                    till == null ? null : till.buttons().get(0).label(),
                    labelFor(context.game().player(walker.name).get(SUM)),
                    walker.name + "'s till");
        }
    }

    /** The callback uses the handle that it was shown with, which a resume has replaced. */
    private void show(Player player) {
        int sum = player.get(SUM);
        player.show(
                TILL,
                Panel.of(Panel.Anchor.TOP, "Till", new Widget.Button("add", labelFor(sum))),
                (presser, button) -> {
                    RULES.requireEqual(player.get(SUM), sum, "the sum at a press of " + presser.name());
                    player.set(SUM, sum + 1);
                    context.count("presses");
                    show(presser);
                });
    }

    private void ask(Player player) {
        Object question = new Object();
        openQuestions.add(question);
        player.ask(
                "Well?",
                List.of("Yes"),
                answer -> RULES.require(openQuestions.remove(question), "a question was answered twice"));
    }

    private static String labelFor(int sum) {
        return "Add to " + sum;
    }
}
