package dev.terrace.desktop.internal.hud;

import dev.terrace.play.internal.input.PanelView;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where each widget of a panel goes, in points from the top left of what the panel holds. */
final class PanelLayout {
    static final float BUTTON_PADDING = 11;
    static final float BUTTON_ICON = 20;
    static final float TILE_ICON = 32;
    static final float TILE_PADDING = 7;
    static final float INNER_GAP = 7;

    private static final float GAP = 9;
    private static final float COLUMN_GAP = 12;
    private static final float BUTTON_GAP = 5;
    private static final float BUTTON_HEIGHT = 30;
    private static final float BAR_WIDTH = 140;
    private static final float BAR_HEIGHT = 10;
    private static final float LABELLED_BAR_HEIGHT = 18;

    /** A panel that fits what it holds wraps its text at this width. */
    private static final float READING_WIDTH = 340;

    /** Measures text. */
    interface Ruler {
        float widthOf(HudFont font, String text, float maxWidth);

        List<String> wrap(HudFont font, String text, float maxWidth);
    }

    /**
     * A widget that holds no others, in its place.
     *
     * @param lines its wrapped text or label
     * @param press what a click on it does, if it is a button
     * @param tile whether it is a button with its icon above its label
     */
    record Item(
            Widget widget,
            float x,
            float y,
            float width,
            float height,
            List<String> lines,
            PanelView.@Nullable Press press,
            boolean tile) {
        Item moved(float down, float taller) {
            return new Item(widget, x, y + down, width, height + taller, lines, press, tile);
        }
    }

    private final PanelView view;
    private final Ruler ruler;
    private final List<Item> items = new ArrayList<>();
    private final float width;
    private final float height;
    private int nextButton;

    /** Lays a panel out as wide as it would like to be, within these bounds. */
    PanelLayout(PanelView view, Ruler ruler, float leastWidth, float mostWidth) {
        this.view = view;
        this.ruler = ruler;
        List<Widget> widgets = view.panel().widgets();
        width = Math.min(mostWidth, Math.max(leastWidth, preferredWidth(new Widget.Column(widgets), false)));
        height = placeColumn(widgets, 0, 0, width);
    }

    List<Item> items() {
        return items;
    }

    float width() {
        return width;
    }

    float height() {
        return height;
    }

    static HudFont fontOf(Widget.Text text) {
        return switch (text.size()) {
            case SMALL -> HudFont.SMALL;
            case NORMAL -> HudFont.BODY;
            case LARGE -> HudFont.LARGE;
        };
    }

    /** The room that a button's key and icon take beside its label. */
    static float besideLabel(Widget.Button button) {
        float icon = button.icon().isEmpty() ? 0 : BUTTON_ICON + (button.label().isEmpty() ? 0 : INNER_GAP);
        return icon + (button.key().isEmpty() ? 0 : HudPainter.KEY_HEIGHT + INNER_GAP + 2);
    }

    private float preferredWidth(Widget widget, boolean inGrid) {
        if (widget instanceof Widget.Text text) {
            return ruler.widthOf(fontOf(text), text.text(), READING_WIDTH) + 1;
        } else if (widget instanceof Widget.Icon icon) {
            return icon.sidePx();
        } else if (widget instanceof Widget.Bar bar) {
            return Math.max(BAR_WIDTH, ruler.widthOf(HudFont.TAG, bar.label(), READING_WIDTH) + 2 * GAP);
        } else if (widget instanceof Widget.Button button) {
            return isTile(button, inGrid)
                    ? Math.max(TILE_ICON + GAP, ruler.widthOf(HudFont.SMALL, button.label(), 3 * TILE_ICON) + 1)
                            + 2 * TILE_PADDING
                    : ruler.widthOf(HudFont.BUTTON, button.label(), READING_WIDTH)
                            + 1
                            + besideLabel(button)
                            + 2 * BUTTON_PADDING;
        } else if (widget instanceof Widget.Column) {
            return (float) widget.children().stream()
                    .mapToDouble(child -> preferredWidth(child, false))
                    .max()
                    .orElse(0);
        }
        float[] widths = preferredColumns(widget);
        return sum(widths) + gapIn(widget.children()) * Math.max(0, widths.length - 1);
    }

    /** The columns of a row or a grid. Those of a grid of buttons are all alike. */
    private float[] preferredColumns(Widget widget) {
        List<Widget> cells = widget.children();
        float[] widths = new float[widget instanceof Widget.Grid grid ? grid.columns() : cells.size()];
        float widest = 0;
        for (int i = 0; i < cells.size(); i++) {
            float width = preferredWidth(cells.get(i), widget instanceof Widget.Grid);
            widths[i % widths.length] = Math.max(widths[i % widths.length], width);
            widest = Math.max(widest, width);
        }
        if (widget instanceof Widget.Grid && areButtons(cells)) {
            Arrays.fill(widths, widest);
        }
        return widths;
    }

    /** Places a widget, and returns its height. */
    private float place(Widget widget, float x, float y, float width, boolean inGrid) {
        if (widget instanceof Widget.Column) {
            return placeColumn(widget.children(), x, y, width);
        } else if (widget instanceof Widget.Row || widget instanceof Widget.Grid) {
            return placeLines(widget, x, y, width);
        }
        List<String> lines = List.of();
        PanelView.Press press = null;
        boolean tile = false;
        float height;
        if (widget instanceof Widget.Text text) {
            lines = ruler.wrap(fontOf(text), text.text(), width);
            height = lines.size() * fontOf(text).lineHeight();
        } else if (widget instanceof Widget.Button button) {
            press = new PanelView.Press(view, nextButton++);
            tile = isTile(button, inGrid);
            HudFont font = tile ? HudFont.SMALL : HudFont.BUTTON;
            float room = width - (tile ? 2 * TILE_PADDING : 2 * BUTTON_PADDING + besideLabel(button));
            lines = button.label().isEmpty() ? List.of() : ruler.wrap(font, button.label(), Math.max(GAP, room));
            float labelHeight = lines.size() * font.lineHeight();
            height = tile ? TILE_ICON + labelHeight + 2 * TILE_PADDING : Math.max(BUTTON_HEIGHT, labelHeight + 12);
        } else if (widget instanceof Widget.Bar bar) {
            height = bar.label().isEmpty() ? BAR_HEIGHT : LABELLED_BAR_HEIGHT;
        } else {
            height = Math.min(width, ((Widget.Icon) widget).sidePx());
        }
        items.add(new Item(widget, x, y, width, height, lines, press, tile));
        return height;
    }

    private float placeColumn(List<Widget> widgets, float x, float top, float width) {
        float y = top;
        for (int i = 0; i < widgets.size(); i++) {
            y += i == 0 ? 0 : gapBetween(widgets.get(i - 1), widgets.get(i));
            y += place(widgets.get(i), x, y, width, false);
        }
        return y - top;
    }

    private float placeLines(Widget widget, float x, float top, float width) {
        float gap = gapIn(widget.children());
        List<List<Widget>> lines = widget instanceof Widget.Grid grid ? grid.lines() : List.of(widget.children());
        if (widget.children().isEmpty()) {
            return 0;
        }
        float[] widths = preferredColumns(widget);
        fit(
                widths,
                lines.get(lines.size() > 1 ? 1 : 0),
                areButtons(widget.children()) || widget.children().stream().allMatch(Widget.Row.class::isInstance),
                width - gap * (widths.length - 1));
        float y = top;
        for (List<Widget> line : lines) {
            y += placeLine(line, x, y, widths, gap, widget instanceof Widget.Grid) + BUTTON_GAP;
        }
        return y - BUTTON_GAP - top;
    }

    /** Centres the cells on the tallest, except that tiles grow to its height and columns start at its top. */
    private float placeLine(List<Widget> cells, float left, float y, float[] widths, float gap, boolean inGrid) {
        int[] firstItems = new int[cells.size() + 1];
        float[] heights = new float[cells.size()];
        float x = left;
        float tallest = 0;
        for (int i = 0; i < cells.size(); i++) {
            firstItems[i] = items.size();
            heights[i] = place(cells.get(i), Math.round(x), y, (float) Math.floor(widths[i]), inGrid);
            tallest = Math.max(tallest, heights[i]);
            x += widths[i] + gap;
        }
        firstItems[cells.size()] = items.size();
        boolean sideBySide =
                cells.stream().filter(Widget.Column.class::isInstance).count() > 1;
        for (int i = 0; i < cells.size(); i++) {
            float spare = tallest - heights[i];
            boolean grows = inGrid && cells.get(i) instanceof Widget.Button && areButtons(cells);
            for (int n = firstItems[i]; n < firstItems[i + 1]; n++) {
                items.set(n, items.get(n).moved(grows || sideBySide ? 0 : Math.round(spare / 2), grows ? spare : 0));
            }
        }
        return tallest;
    }

    /**
     * Makes the columns fill the room. Columns that are alike share the difference. Otherwise spare room goes to a bar or
     * else to the widest column that can use it, and missing room is taken from the widest columns, which wrap.
     */
    private static void fit(float[] widths, List<Widget> line, boolean alike, float room) {
        float spare = room - sum(widths);
        if (alike && (spare >= 0 || areButtons(line))) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] += spare / widths.length;
            }
            return;
        }
        if (spare >= 0) {
            IntStream.range(0, line.size())
                    .filter(i -> !(line.get(i) instanceof Widget.Icon || line.get(i) instanceof Widget.Button))
                    .boxed()
                    .max(Comparator.<Integer, Boolean>comparing(i -> line.get(i) instanceof Widget.Bar)
                            .thenComparing(i -> widths[i]))
                    .ifPresent(i -> widths[i] += spare);
            return;
        }
        float[] ascending = widths.clone();
        Arrays.sort(ascending);
        float left = room;
        int fitting = 0;
        while (fitting < widths.length - 1 && ascending[fitting] <= left / (widths.length - fitting)) {
            left -= ascending[fitting++];
        }
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Math.min(widths[i], Math.max(1, left / (widths.length - fitting)));
        }
    }

    private static boolean isTile(Widget.Button button, boolean inGrid) {
        return inGrid && (!button.icon().isEmpty() || button.label().isEmpty());
    }

    private static float gapIn(List<Widget> widgets) {
        return areButtons(widgets) ? BUTTON_GAP : COLUMN_GAP;
    }

    /** Lines of text keep close together, so that a name and its description read as one. */
    private static float gapBetween(Widget upper, Widget lower) {
        if (upper instanceof Widget.Text && lower instanceof Widget.Text) {
            return 1;
        }
        return areButtons(List.of(upper, lower)) ? BUTTON_GAP : GAP;
    }

    private static boolean areButtons(List<Widget> widgets) {
        return widgets.stream().allMatch(Widget.Button.class::isInstance);
    }

    private static float sum(float[] values) {
        float sum = 0;
        for (float value : values) {
            sum += value;
        }
        return sum;
    }
}
