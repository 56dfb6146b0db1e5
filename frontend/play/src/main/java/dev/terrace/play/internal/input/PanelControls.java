package dev.terrace.play.internal.input;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.client.internal.ui.GameInterface;
import dev.terrace.client.internal.ui.ShownPanel;
import dev.terrace.play.internal.keys.HudControl;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.InterfaceLimits;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works the game's dialogue and panels by keyboard and mouse. The keyboard is with the dialogue, or else with the panel
 * that the player has stepped to, or else with the newest one that can be closed.
 */
public final class PanelControls {
    private static final long DOUBLE_CLICK_NANOS = 350_000_000L;
    private static final int DOUBLE_CLICK_PX = 4;
    private static final float POINTS_PER_NOTCH = 48;
    private static final float POINTS_PER_PAGE = 200;

    private final GameInterface shown;
    private final LineEditor line = new LineEditor(InterfaceLimits.MAX_ANSWER_CHARS);
    private List<PanelView> panels = List.of();
    private @Nullable PanelView dialogue;

    /** The question that the line is typed for. It outlasts a dropped connection, after which that is asked again. */
    private @Nullable Dialogue unanswered;

    private int version;
    private String steppedTo = "";
    private @Nullable PanelView active;
    private int focus = -1;
    private long quietUntilNanos = Long.MIN_VALUE;
    private int clickXPx;
    private int clickYPx;

    PanelControls(GameInterface shown) {
        this.shown = shown;
    }

    /** The open panels, oldest first. It is a new list whenever any has changed. */
    public List<PanelView> panels() {
        refresh();
        return panels;
    }

    public @Nullable PanelView dialogue() {
        refresh();
        return dialogue;
    }

    /** The view that has the keyboard, or null if the world has it. */
    public @Nullable PanelView active() {
        refresh();
        return active;
    }

    /** The index of the button that Enter would press in this view, or -1. */
    public int focusIn(PanelView view) {
        refresh();
        return view.equals(active) ? focus : -1;
    }

    /** What the player has typed into the prompt. */
    public CharSequence line() {
        return line.text();
    }

    /** For a page, whose own field takes the keys. */
    public void setLine(String text) {
        line.set(text);
    }

    boolean isPrompting() {
        PanelView asked = dialogue();
        return asked != null && asked.isPrompt();
    }

    void type(char character) {
        line.type(character);
    }

    /** Takes the keys that move within a view, press its focused button or close it. Returns whether this was one. */
    public boolean navigate(int key, boolean backwards) {
        refresh();
        PanelView view = active;
        if (view == null) {
            return false;
        }
        line.noteKey();
        boolean hasButtons = !view.buttons().isEmpty();
        int lineLength = focus < 0 ? 1 : view.buttonsInLineOf(focus);
        switch (key) {
            case Keys.ESCAPE -> leave(view);
            case Keys.PAGE_UP, Keys.PAGE_DOWN ->
                view.setScroll(view.scroll() + (key == Keys.PAGE_UP ? -1 : 1) * POINTS_PER_PAGE);
            case Keys.ENTER, Keys.NUMPAD_ENTER -> {
                return confirm(view);
            }
            case Keys.TAB, Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN -> {
                boolean back = key == Keys.LEFT || key == Keys.UP || (key == Keys.TAB && backwards);
                if (hasButtons) {
                    moveFocus(view, (back ? -1 : 1) * (key == Keys.UP || key == Keys.DOWN ? lineLength : 1));
                }
                return hasButtons || view.isPrompt();
            }
            default -> {
                return view.isPrompt();
            }
        }
        return true;
    }

    /** Presses the button that has this key, looking in the dialogue and then in the newest panel. Returns whether one has. */
    boolean pressKey(String name, boolean inPanelsToo) {
        List<PanelView> views = new ArrayList<>(inPanelsToo ? panels() : List.of());
        if (dialogue() != null) {
            views.add(dialogue);
        }
        Collections.reverse(views);
        for (PanelView view : views) {
            int index = view.buttons().stream().map(Widget.Button::key).toList().indexOf(name);
            if (index >= 0) {
                press(view, index);
                return true;
            }
        }
        return false;
    }

    /** Gives the keyboard to the next panel that has buttons, and after the last one back to the world. */
    void stepToNextPanel() {
        List<String> names = panels().stream()
                .filter(view -> !view.buttons().isEmpty())
                .map(PanelView::name)
                .toList();
        int next = names.indexOf(steppedTo) + 1;
        steppedTo = next < names.size() ? names.get(next) : "";
        chooseActive();
    }

    /**
     * A double click counts once. Its second half would otherwise hit whatever the first has put there, such as the next
     * thing to sell, or the answer to a question that the player has not read.
     */
    public void click(HudControl control, int xPx, int yPx, long nowNanos) {
        if (isSecondClick(xPx, yPx, nowNanos)) {
            return;
        }
        quietUntilNanos = nowNanos + DOUBLE_CLICK_NANOS;
        clickXPx = xPx;
        clickYPx = yPx;
        if (control instanceof PanelView.Press press) {
            press(press.view(), press.index());
        } else if (control instanceof PanelView.Close close) {
            close(close.view());
        }
    }

    boolean isSecondClick(int xPx, int yPx, long nowNanos) {
        return nowNanos < quietUntilNanos
                && Math.max(Math.abs(xPx - clickXPx), Math.abs(yPx - clickYPx)) <= DOUBLE_CLICK_PX;
    }

    /** Scrolls the view that a control belongs to, and returns whether there is one. */
    boolean scroll(@Nullable HudControl control, float notches) {
        HudControl whole = control instanceof PanelView.Press press ? press.view() : control;
        if (whole instanceof PanelView view) {
            view.setScroll(view.scroll() + notches * POINTS_PER_NOTCH);
        }
        return whole instanceof PanelView;
    }

    private boolean confirm(PanelView view) {
        if (view.isPrompt() || focus >= 0) {
            press(view, focus);
        }
        return view.isPrompt() || focus >= 0;
    }

    private void press(PanelView view, int index) {
        if (view.dialogue() == null) {
            shown.press(view.buttons().get(index));
        } else if (view.equals(dialogue()) && view.isPrompt()) {
            unanswered = shown.isConnected() ? null : unanswered;
            shown.enter(line.text().toString().strip());
        } else if (view.equals(dialogue())) {
            shown.choose(index);
        }
    }

    private void leave(PanelView view) {
        if (view.panel().closable()) {
            close(view);
        } else {
            steppedTo = "";
            chooseActive();
        }
    }

    private void close(PanelView view) {
        if (view.dialogue() == null) {
            shown.close(view.name());
        } else if (view.equals(dialogue())) {
            unanswered = null;
            shown.dismissDialogue();
        }
    }

    private void moveFocus(PanelView view, int steps) {
        focus = focus < 0 ? 0 : Math.floorMod(focus + steps, view.buttons().size());
    }

    @SuppressWarnings("ReferenceEquality") // The same question asked again is another dialogue.
    private void refresh() {
        if (version == shown.version()) {
            return;
        }
        version = shown.version();
        Dialogue asked = shown.dialogue();
        if (asked != (dialogue == null ? null : dialogue.dialogue())) {
            dialogue = asked == null ? null : new PanelView(asked);
            if (asked != null && !asked.equals(unanswered)) {
                unanswered = asked;
                line.start("");
            }
        }
        panels = shown.panels().stream().map(this::viewOf).toList();
        chooseActive();
    }

    private PanelView viewOf(ShownPanel panel) {
        PanelView last = named(panel.name());
        if (last != null && last.panel().equals(panel.panel())) {
            return last;
        }
        PanelView view = new PanelView(panel);
        view.setScroll(last == null ? 0 : last.scroll());
        return view;
    }

    private void chooseActive() {
        PanelView last = active;
        PanelView stepped = named(steppedTo);
        if (stepped == null) {
            steppedTo = "";
        }
        active = dialogue != null ? dialogue : stepped;
        for (int i = panels.size() - 1; active == null && i >= 0; i--) {
            active = panels.get(i).panel().closable() ? panels.get(i) : null;
        }
        if (active == null) {
            return;
        }
        boolean same =
                last != null && (active.dialogue() == null ? active.name().equals(last.name()) : active.equals(last));
        int first = active.dialogue() != null || active.equals(stepped) ? 0 : -1;
        focus = Math.min(same ? Math.max(first, focus) : first, active.buttons().size() - 1);
    }

    private @Nullable PanelView named(String name) {
        return panels.stream()
                .filter(view -> view.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
