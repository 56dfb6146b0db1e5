package dev.terrace.editor.internal.ui.panel;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.editor.internal.session.Editor;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.ui.widget.Icon;
import dev.terrace.editor.internal.ui.widget.LiveTable;
import dev.terrace.editor.internal.ui.widget.Theme;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.world.map.Fog;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.Policy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lists of the left panel. */
final class PanelLists {
    private static final float ROW_HEIGHT = 23;

    private PanelLists() {}

    static Actor maps(Editor editor) {
        WorkingMap map = editor.state().map();
        return live(
                () -> map.news().maps(),
                table -> map.news().maps().names().forEach(name -> {
                    Button row = Widgets.flat(() -> name.equals(map.name()), () -> {
                        if (!name.equals(map.name())) {
                            editor.tools().endGesture();
                            editor.requests().goTo(name, null, () -> {});
                        }
                    });
                    addRow(table, row, name, name.equals(map.news().maps().start()) ? "start" : "");
                }));
    }

    static Actor levels(Editor editor) {
        EditorState state = editor.state();
        return live(
                state.map()::levels,
                table -> reversed(state.map().levels())
                        .forEach(level -> addRow(
                                table,
                                Widgets.flat(
                                        () -> state.z() == level.z(),
                                        () -> editor.levels().goToLevel(level.z())),
                                "Level " + level.z(),
                                describe(level))));
    }

    static Actor layers(Editor editor) {
        EditorState state = editor.state();
        Supplier<List<Layer>> layers = () -> editor.isReady() ? state.level().layers() : List.of();
        return live(
                () -> List.of(
                        layers.get(), layers.get().stream().map(state::shows).toList()),
                table -> reversed(layers.get()).forEach(layer -> {
                    Button eye = Widgets.flat(() -> false, () -> state.setShown(layer, !state.shows(layer)));
                    eye.add(new Image((state.shows(layer) ? Icon.SHOWN : Icon.HIDDEN).drawable()));
                    table.add(eye).size(28, ROW_HEIGHT);
                    addRow(
                            table,
                            Widgets.flat(() -> state.layerId() == layer.id(), () -> state.setLayerId(layer.id())),
                            layer.name().isEmpty() ? "unnamed" : layer.name(),
                            describe(layer));
                }));
    }

    private static Actor live(Supplier<Object> key, Consumer<VisTable> rows) {
        return Widgets.scrolling(new LiveTable() {
            @Override
            protected Object contentKey() {
                return key.get();
            }

            @Override
            protected void populate() {
                rows.accept(this);
            }
        });
    }

    private static void addRow(VisTable table, Button row, String name, String note) {
        row.add(Widgets.label(name, Theme.WHITE)).growX().minWidth(0).padLeft(8);
        VisLabel aside = new VisLabel(note, "small");
        aside.setColor(Theme.colour(0xFFB9C2D6));
        row.add(aside).padLeft(4).padRight(8);
        table.add(row).growX().minWidth(0).height(ROW_HEIGHT).row();
    }

    private static String describe(Level level) {
        Policy policy = level.policy();
        return Stream.of(
                        policy.admittedOnly() ? "private" : "",
                        policy.ambientLight() < Policy.DAYLIGHT ? "dark" : "",
                        policy.fog() != Fog.OPEN ? "fog" : "",
                        policy.noFlight() ? "no flight" : "")
                .filter(word -> !word.isEmpty())
                .limit(3)
                .collect(Collectors.joining(", "));
    }

    private static String describe(Layer layer) {
        if (layer.solid() || !layer.visible()) {
            return layer.solid() ? "collision" : "not in play";
        }
        return layer.depth() == Layer.Depth.BELOW_ACTORS
                ? ""
                : Widgets.word(layer.depth()).toLowerCase(Locale.ROOT);
    }

    private static <T> List<T> reversed(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.reverse(copy);
        return copy;
    }
}
