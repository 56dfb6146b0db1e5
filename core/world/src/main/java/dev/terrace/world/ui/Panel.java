package dev.terrace.world.ui;

import dev.terrace.world.WorldLimits;
import java.util.ArrayList;
import java.util.List;

/**
 * A column of widgets at an edge of the screen or in its middle. Immutable. The constructor throws a
 * {@code TerraceException} beyond {@link InterfaceLimits}.
 *
 * @param title empty for none
 * @param widthPx 0 to fit what it holds
 * @param closable whether the player may close it
 */
public record Panel(Anchor anchor, String title, int widthPx, boolean closable, List<Widget> widgets) {
    public enum Anchor {
        CENTRE,
        TOP_LEFT,
        TOP,
        TOP_RIGHT,
        LEFT,
        RIGHT,
        BOTTOM_LEFT,
        BOTTOM,
        BOTTOM_RIGHT
    }

    public Panel {
        title = InterfaceText.label("a title", title);
        WorldLimits.checkRange("a panel's width", widthPx, 0, InterfaceLimits.MAX_SIZE_PX);
        widgets = List.copyOf(widgets);
        long chars = flatten(widgets).stream().mapToLong(Panel::charsOf).sum();
        WorldLimits.checkRange("the length of a panel's text", chars, 0, InterfaceLimits.MAX_PANEL_CHARS);
    }

    /** A panel that fits what it holds. The player may close one in the middle, and none at an edge. */
    public static Panel of(Anchor anchor, String title, Widget... widgets) {
        return new Panel(anchor, title, 0, anchor == Anchor.CENTRE, List.of(widgets));
    }

    /** Returns the name of a panel, or throws a {@code TerraceException} if it is empty or too long. */
    public static String checkName(String name) {
        WorldLimits.checkRange("the length of a panel's name", name.length(), 1, InterfaceLimits.MAX_LABEL_CHARS);
        return name;
    }

    /** These widgets and all that they hold, in reading order. */
    public static List<Widget> flatten(List<Widget> widgets) {
        List<Widget> all = new ArrayList<>();
        flatten(widgets, 0, all);
        return all;
    }

    /** All its buttons, in reading order. */
    public List<Widget.Button> buttons() {
        return flatten(widgets).stream()
                .filter(Widget.Button.class::isInstance)
                .map(Widget.Button.class::cast)
                .toList();
    }

    private static void flatten(List<Widget> widgets, int depth, List<Widget> all) {
        for (Widget widget : widgets) {
            WorldLimits.checkRange("the nesting of rows, columns and grids", depth, 0, InterfaceLimits.MAX_NESTING);
            WorldLimits.checkRange(
                    "the number of a panel's widgets", all.size() + 1L, 0, InterfaceLimits.MAX_WIDGETS_PER_PANEL);
            all.add(widget);
            flatten(widget.children(), depth + 1, all);
        }
    }

    private static int charsOf(Widget widget) {
        if (widget instanceof Widget.Text text) {
            return text.text().length();
        } else if (widget instanceof Widget.Icon icon) {
            return icon.name().length();
        } else if (widget instanceof Widget.Bar bar) {
            return bar.label().length();
        } else if (widget instanceof Widget.Button button) {
            return button.label().length()
                    + button.icon().length()
                    + button.tip().length();
        }
        return 0;
    }
}
