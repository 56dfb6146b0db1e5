package dev.terrace.scenario.internal;

import dev.terrace.world.TerraceException;
import java.util.List;
import java.util.function.Consumer;

/** The lines of a script that are about dialogues, panels and selection. Text runs to the end of its line. */
final class InterfaceLines {
    private InterfaceLines() {}

    static Consumer<ScenarioWorld> command(String keyword, String player, LineTokens words) {
        Consumer<PlayerScreen> action = switch (keyword) {
            case "answer" -> {
                String text = words.rest("an answer");
                yield screen -> screen.answer(text);
            }
            case "press" -> {
                String panel = words.take("a panel");
                String label = words.rest("a button's label");
                yield screen -> screen.press(panel, label);
            }
            case "select" -> {
                List<String> names =
                        words.hasMore() ? List.of(words.rest("a name").split(" ")) : List.of();
                yield screen -> screen.select(actor -> names.contains(actor.name()));
            }
            default -> {
                String panel = words.hasMore() ? words.take("a panel") : null;
                yield panel == null ? PlayerScreen::dismiss : screen -> screen.close(panel);
            }
        };
        return scenario -> action.accept(new PlayerScreen(scenario, player));
    }

    /** {@code asked TEXT} or {@code shown PANEL TEXT}, which hold if that text is part of what the player reads. */
    static Consumer<ScenarioWorld> expectation(String kind, String player, LineTokens words) {
        String panel = kind.equals("shown") ? words.take("a panel") : null;
        String text = words.rest("a text");
        return scenario -> {
            PlayerScreen screen = new PlayerScreen(scenario, player);
            String found = panel == null ? screen.dialogue().text() : String.join(" ", screen.wordsOf(panel));
            if (!found.replaceAll("\\s+", " ").contains(text)) {
                throw new TerraceException("expected '" + text + "', but found '" + found.replace('\n', ' ') + "'");
            }
        };
    }
}
