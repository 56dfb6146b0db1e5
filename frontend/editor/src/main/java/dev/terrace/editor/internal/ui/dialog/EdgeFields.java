package dev.terrace.editor.internal.ui.dialog;

import com.kotcrab.vis.ui.widget.VisCheckBox;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.Edges;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The fields for a tile's closed sides: a fence on any of them, and a ledge. */
final class EdgeFields {
    private static final List<String> SIDE_NAMES = List.of("Top", "Right", "Bottom", "Left");
    private static final List<String> WAY_NAMES = List.of("upwards", "to the right", "downwards", "to the left");

    private final Map<Direction, VisCheckBox> fences = new EnumMap<>(Direction.class);
    private final Supplier<Optional<Direction>> ledge;
    private final Edges shown;

    EdgeFields(Form form, Edges old) {
        VisTable boxes = new VisTable();
        for (Direction side : Edges.SIDES) {
            VisCheckBox box = new VisCheckBox(
                    SIDE_NAMES.get(Edges.SIDES.indexOf(side)),
                    old.noEntry().contains(side) && old.noExit().contains(side));
            box.setFocusBorderEnabled(false);
            fences.put(side, box);
            boxes.add(box).expandX().left();
        }
        form.addRow("Fence", boxes);
        ledge = form.choice(
                "Ledge",
                Stream.concat(
                                Stream.of(Optional.<Direction>empty()),
                                Edges.SIDES.stream().map(Optional::of))
                        .toList(),
                way -> way.map(down -> "Crossed only " + WAY_NAMES.get(Edges.SIDES.indexOf(down)))
                        .orElse("None"),
                Edges.SIDES.stream()
                        .filter(down -> old.noEntry().contains(down)
                                && old.noExit().contains(down.turned(4))
                                && !(old.noExit().contains(down)
                                        && old.noEntry().contains(down.turned(4))))
                        .findFirst());
        shown = typed();
    }

    /** A tile's sides after the dialog. They stay unless a field was changed, as the fields cannot show every kind. */
    Edges applyTo(Edges old) {
        return typed().equals(shown) ? old : typed();
    }

    private Edges typed() {
        Edges oneWay = ledge.get().map(Edges::ledge).orElse(Edges.OPEN);
        Set<Direction> noEntry = new HashSet<>(oneWay.noEntry());
        Set<Direction> noExit = new HashSet<>(oneWay.noExit());
        fences.forEach((side, box) -> {
            if (box.isChecked()) {
                noEntry.add(side);
                noExit.add(side);
            }
        });
        return new Edges(noEntry, noExit);
    }
}
