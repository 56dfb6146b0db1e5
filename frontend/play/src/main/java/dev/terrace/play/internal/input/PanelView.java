package dev.terrace.play.internal.input;

import dev.terrace.client.internal.ui.ShownPanel;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One version of a panel, or of the dialogue, which is made of the same widgets. A click names the version that was
 * drawn, so it cannot reach what has taken that place since.
 */
public final class PanelView implements HudControl {
    /** One of its buttons, by its place in reading order. */
    public record Press(PanelView view, int index) implements HudControl {}

    /** The cross that closes it. */
    public record Close(PanelView view) implements HudControl {}

    private static final int DIALOGUE_WIDTH_PX = 560;
    private static final int PORTRAIT_SIDE_PX = 96;

    private final String name;
    private final Panel panel;
    private final @Nullable Dialogue dialogue;
    private final List<Widget.Button> buttons;
    private float scroll;

    public PanelView(ShownPanel shown) {
        this(shown.name(), shown.panel(), null);
    }

    PanelView(Dialogue dialogue) {
        this("", panelOf(dialogue), dialogue);
    }

    private PanelView(String name, Panel panel, @Nullable Dialogue dialogue) {
        this.name = name;
        this.panel = panel;
        this.dialogue = dialogue;
        buttons = panel.buttons();
    }

    /** The game's name for the panel. It is empty for the dialogue. */
    public String name() {
        return name;
    }

    public Panel panel() {
        return panel;
    }

    /** The dialogue that this shows, or null if it is a panel. */
    public @Nullable Dialogue dialogue() {
        return dialogue;
    }

    public boolean isPrompt() {
        return dialogue != null && dialogue.isPrompt();
    }

    public List<Widget.Button> buttons() {
        return buttons;
    }

    /** How far what it holds is scrolled, in points. Whoever draws it keeps this within range. */
    public float scroll() {
        return scroll;
    }

    public void setScroll(float scroll) {
        this.scroll = scroll;
    }

    /** How many buttons share a row or a grid's line with this one, which is how far away the one below it is. */
    int buttonsInLineOf(int index) {
        Widget.Button button = buttons.get(index);
        for (Widget widget : Panel.flatten(panel.widgets())) {
            List<List<Widget>> lines = widget instanceof Widget.Grid grid
                    ? grid.lines()
                    : widget instanceof Widget.Row ? List.of(widget.children()) : List.of();
            if (lines.stream().anyMatch(line -> line.contains(button))) {
                return (int) Math.max(
                        1,
                        lines.get(0).stream()
                                .filter(Widget.Button.class::isInstance)
                                .count());
            }
        }
        return 1;
    }

    private static Panel panelOf(Dialogue dialogue) {
        Widget text = new Widget.Text(dialogue.text());
        List<Widget> widgets = new ArrayList<>();
        widgets.add(
                dialogue.icon().isEmpty()
                        ? text
                        : new Widget.Row(List.of(new Widget.Icon(dialogue.icon(), PORTRAIT_SIDE_PX), text)));
        for (int i = 0; i < dialogue.choices().size(); i++) {
            widgets.add(new Widget.Button("", dialogue.choices().get(i)).withKey(Integer.toString(i + 1)));
        }
        return new Panel(Panel.Anchor.BOTTOM, dialogue.title(), DIALOGUE_WIDTH_PX, true, widgets);
    }
}
