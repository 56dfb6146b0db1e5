package dev.terrace.scenario.internal;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.ui.GameInterface;
import dev.terrace.client.internal.ui.ShownPanel;
import dev.terrace.world.TerraceException;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads and answers a player's dialogue and panels by the words on them. Each answer ticks until every client is up to
 * date, and throws a {@link TerraceException} that says what is shown if the player could not give it.
 */
public final class PlayerScreen {
    private final ScenarioWorld stage;
    private final String name;

    public PlayerScreen(ScenarioWorld stage, String name) {
        this.stage = stage;
        this.name = name;
    }

    public GameInterface shown() {
        return stage.client(name).gameInterface();
    }

    /** A panel's title, texts, and the labels of its bars and buttons, in reading order. */
    public List<String> wordsOf(String panelName) {
        Panel panel = panel(panelName);
        return Stream.concat(Stream.of(panel.title()), wordsOf(panel.widgets()).stream())
                .filter(words -> !words.isEmpty())
                .toList();
    }

    public Dialogue dialogue() {
        Dialogue dialogue = shown().dialogue();
        if (dialogue == null) {
            throw new TerraceException(name + " has no dialogue open");
        }
        return dialogue;
    }

    /** Picks the choice with this text, or types it into a prompt. */
    public void answer(String text) {
        Dialogue dialogue = dialogue();
        if (dialogue.isPrompt()) {
            shown().enter(text);
        } else if (dialogue.choices().contains(text)) {
            shown().choose(dialogue.choices().indexOf(text));
        } else {
            throw new TerraceException(name + " cannot choose '" + text + "', but only " + dialogue.choices());
        }
        stage.world().settle();
    }

    public void dismiss() {
        dialogue();
        shown().dismissDialogue();
        stage.world().settle();
    }

    /** Presses the first button that has this label or icon, or else the one in the first row that has this text or icon. */
    public void press(String panelName, String words) {
        Panel panel = panel(panelName);
        Widget.Button button = panel.buttons().stream()
                .filter(each -> names(each, words))
                .findFirst()
                .or(() -> buttonsBeside(panel.widgets(), words).findFirst())
                .orElseThrow(() -> noButton(panelName, words));
        press(button, words);
    }

    /** Presses the button with this label in the first row that has this text or icon. */
    public void press(String panelName, String label, String beside) {
        press(
                buttonsBeside(panel(panelName).widgets(), beside)
                        .filter(each -> names(each, label))
                        .findFirst()
                        .orElseThrow(() -> noButton(panelName, label + "' beside '" + beside)),
                label);
    }

    public void close(String panelName) {
        if (!panel(panelName).closable()) {
            throw new TerraceException(name + " may not close the panel " + panelName);
        }
        shown().close(panelName);
        stage.world().settle();
    }

    /** Selects all the actors in sight that pass the test. */
    public void select(Predicate<RemoteActor> test) {
        if (!shown().hasBoxSelection()) {
            throw new TerraceException("the game does not listen for selections");
        }
        shown().select(stage.client(name).actors().all().stream().filter(test).toList());
        stage.world().settle();
    }

    private void press(Widget.Button button, String words) {
        if (!button.enabled()) {
            throw new TerraceException("the button '" + words + "' is disabled");
        }
        shown().press(button);
        stage.world().settle();
    }

    private Panel panel(String panelName) {
        Panel panel = shown().panel(panelName);
        if (panel == null) {
            throw new TerraceException(name + " has no panel " + panelName + ", but "
                    + shown().panels().stream().map(ShownPanel::name).toList());
        }
        return panel;
    }

    private TerraceException noButton(String panelName, String words) {
        return new TerraceException(
                "the panel " + panelName + " has no button '" + words + "' among " + wordsOf(panelName));
    }

    /** The buttons of the rows, columns and grid lines that hold these words, the innermost first. */
    private static Stream<Widget.Button> buttonsBeside(List<Widget> widgets, String words) {
        return widgets.stream()
                .flatMap(widget ->
                        widget instanceof Widget.Grid grid ? grid.lines().stream() : Stream.of(widget.children()))
                .filter(group -> Panel.flatten(group).stream().anyMatch(widget -> names(widget, words)))
                .limit(1)
                .flatMap(group -> {
                    List<Widget.Button> inner = buttonsBeside(group, words).toList();
                    return inner.isEmpty()
                            ? Panel.flatten(group).stream()
                                    .filter(Widget.Button.class::isInstance)
                                    .map(Widget.Button.class::cast)
                            : inner.stream();
                });
    }

    private static boolean names(Widget widget, String words) {
        return wordsOn(widget).equals(words)
                || (widget instanceof Widget.Icon icon && icon.name().equals(words))
                || (widget instanceof Widget.Button button && button.icon().equals(words));
    }

    private static List<String> wordsOf(List<Widget> widgets) {
        return Panel.flatten(widgets).stream().map(PlayerScreen::wordsOn).toList();
    }

    private static String wordsOn(Widget widget) {
        if (widget instanceof Widget.Text text) {
            return text.text();
        } else if (widget instanceof Widget.Bar bar) {
            return bar.label();
        }
        return widget instanceof Widget.Button button ? button.label() : "";
    }
}
