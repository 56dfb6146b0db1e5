package dev.terrace.server.internal.ui;

import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.List;

/**
 * What a player takes a button to do. A press that is on its way while a panel is shown again counts only if this has
 * stayed the same, so that Buy never buys the thing that has just taken the row.
 *
 * @param look the button, without whether it is selected
 * @param context the texts and icons that describe it
 */
record ButtonMeaning(Widget.Button look, List<String> context) {
    /**
     * The meaning of each button, in reading order. A button is described by the nearest row, column or panel around it
     * that has any text or icon, and a grid's line counts as a row. With an id, the game has said what the button does, so
     * only a row describes it, and a counter elsewhere in the panel loses no press.
     */
    static List<ButtonMeaning> allIn(Panel panel) {
        List<ButtonMeaning> meanings = new ArrayList<>();
        collect(panel.widgets(), false, List.of(), List.of(), meanings);
        return meanings;
    }

    private static void collect(
            List<Widget> group,
            boolean isRow,
            List<String> outer,
            List<String> outerRow,
            List<ButtonMeaning> meanings) {
        List<String> own = descriptionOf(group);
        List<String> nearest = own.isEmpty() ? outer : own;
        List<String> row = isRow && !own.isEmpty() ? own : outerRow;
        for (Widget widget : group) {
            if (widget instanceof Widget.Button button) {
                meanings.add(new ButtonMeaning(
                        button.withSelected(false), button.id().isEmpty() ? nearest : row));
            } else if (widget instanceof Widget.Grid grid) {
                grid.lines().forEach(line -> collect(line, true, nearest, row, meanings));
            } else {
                collect(widget.children(), widget instanceof Widget.Row, nearest, row, meanings);
            }
        }
    }

    private static List<String> descriptionOf(List<Widget> group) {
        List<String> description = new ArrayList<>();
        for (Widget widget : Panel.flatten(group)) {
            if (widget instanceof Widget.Text text) {
                description.add(text.text());
            } else if (widget instanceof Widget.Icon icon) {
                description.add(icon.name());
            }
        }
        return description;
    }
}
