package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Cell;
import com.badlogic.gdx.scenes.scene2d.ui.TextArea;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.FocusListener;
import com.kotcrab.vis.ui.VisUI;
import com.kotcrab.vis.ui.widget.VisCheckBox;
import com.kotcrab.vis.ui.widget.VisSelectBox;
import com.kotcrab.vis.ui.widget.VisTable;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.PixelSize;
import dev.terrace.world.space.CellPos;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Rows of labelled fields. Each method adds a field and returns a supplier of its value, which throws a
 * {@link TerraceException} if the input is invalid.
 */
public final class Form extends VisTable {
    private static final String AUTO = "auto";
    private static final float USUAL_DIALOG_WIDTH = 400;
    private static final float AREA_HEIGHT = 110;

    private final Runnable whenEdited;
    private @Nullable TextField firstField;
    private float dialogWidth = USUAL_DIALOG_WIDTH;

    /** {@code whenEdited} runs when a choice is made, and when a changed text field gets Enter or loses the focus. */
    public Form(Runnable whenEdited) {
        this.whenEdited = whenEdited;
        top();
        defaults().pad(3).left();
    }

    public Form() {
        this(() -> {});
    }

    public Supplier<String> text(String label, String value) {
        return field(label, value)::getText;
    }

    /** Adds a field for a name, which is stripped of surrounding spaces and must not be empty. */
    public Supplier<String> name(String label, String value) {
        Supplier<String> text = text(label, value);
        return () -> {
            if (text.get().isBlank()) {
                throw new TerraceException(label + " is empty");
            }
            return text.get().strip();
        };
    }

    public Supplier<Long> whole(String label, long value) {
        return parsed(label, Long.toString(value), Long::valueOf, "a whole number");
    }

    public Supplier<Integer> whole(String label, int value, int min, int max) {
        Supplier<Long> number = whole(label, value);
        return () -> WorldLimits.checkRange(label, number.get(), min, max);
    }

    /** Adds a field for a number that may be left to the engine. That is the value 0, which is shown and typed as "auto". */
    public Supplier<Integer> wholeOrAuto(String label, int value, int min, int max) {
        return parsed(
                label,
                value == 0 ? AUTO : Integer.toString(value),
                text -> {
                    long number = text.isEmpty() || text.equalsIgnoreCase(AUTO) ? 0 : Long.parseLong(text);
                    return number == 0 ? 0 : WorldLimits.checkRange(label, number, min, max);
                },
                "a whole number from " + min + " to " + max + ", or " + AUTO);
    }

    public Supplier<Double> real(String label, double value) {
        String shown = Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : "0";
        return parsed(label, shown, text -> new BigDecimal(text.replace(',', '.')).doubleValue(), "a number");
    }

    /** Adds a field for a cell, typed as x, y and optionally the level, with commas or spaces between them. */
    public Supplier<CellPos> cell(String label, CellPos value) {
        return parsed(
                label,
                value.x() + ", " + value.y() + ", " + value.z(),
                text -> {
                    int[] parts = Pattern.compile("[\\s,;]+")
                            .splitAsStream(text)
                            .mapToInt(Integer::parseInt)
                            .toArray();
                    WorldLimits.checkRange("the count of numbers in " + label, parts.length, 2, 3);
                    return new CellPos(parts[0], parts[1], parts.length > 2 ? parts[2] : value.z());
                },
                "x, y and a level, such as 12, -4, 0");
    }

    /** Adds a field for a size in pixels, typed as the side of a square or as a width and a height. */
    public Supplier<PixelSize> pixels(String label, PixelSize value) {
        return parsed(
                label,
                value.widthPx() + (value.widthPx() == value.heightPx() ? "" : " x " + value.heightPx()),
                text -> {
                    int[] sides = Arrays.stream(text.split("[\\s,xX×*]+", 2))
                            .mapToInt(side -> WorldLimits.checkRange(
                                    label, Long.parseLong(side), 1, WorldLimits.MAX_IMAGE_SIDE_PX))
                            .toArray();
                    return new PixelSize(sides[0], sides[sides.length - 1]);
                },
                "a size such as 16, or 16 x 24");
    }

    /** Adds a text field whose value is parsed. {@code parser} may throw a {@link NumberFormatException}. */
    public <T> Supplier<T> parsed(String label, String value, Function<String, T> parser, String expected) {
        Supplier<String> text = text(label, value);
        return () -> {
            try {
                return parser.apply(text.get().strip());
            } catch (NumberFormatException e) {
                throw new TerraceException(label + " is \"" + text.get() + "\", but must be " + expected, e);
            }
        };
    }

    public Supplier<Boolean> flag(String label, boolean value) {
        VisCheckBox box = new VisCheckBox(Widgets.plain(label), value);
        box.setFocusBorderEnabled(false);
        Widgets.onChange(box, whenEdited);
        add();
        add(box).row();
        return box::isChecked;
    }

    public <T> Supplier<T> choice(String label, List<T> choices, Function<T, String> name, T value) {
        VisSelectBox<String> box = new VisSelectBox<>();
        box.setItems(choices.stream().map(name).map(Widgets::plain).toArray(String[]::new));
        box.setSelectedIndex(Math.max(0, choices.indexOf(value)));
        Widgets.onChange(box, whenEdited);
        addRow(label, box);
        return () -> choices.get(box.getSelectedIndex());
    }

    public <E extends Enum<E>> Supplier<E> choice(String label, E value) {
        return choice(label, List.of(value.getDeclaringClass().getEnumConstants()), Widgets::word, value);
    }

    public void note(String text) {
        add(Widgets.paragraph(text, Theme.QUIET))
                .colspan(2)
                .growX()
                .padTop(6)
                .padBottom(6)
                .row();
    }

    /** Adds a field for several lines, in which Enter starts a new one. */
    public Supplier<String> lines(String label, String value) {
        TextArea area = new TextArea("", VisUI.getSkin());
        area.setOnlyFontChars(false);
        area.setText(value);
        area.setName(label);
        commitOnLeaving(area);
        add(Widgets.label(label, Theme.QUIET)).colspan(2).growX().minWidth(0).row();
        add(area).colspan(2).growX().minWidth(0).height(AREA_HEIGHT).row();
        return area::getText;
    }

    /** Puts a small button beside the field that was added last. */
    public void addButton(Icon icon, String tip, Runnable action) {
        Cell<?> cell = getCells().peek();
        Actor field = cell.getActor();
        VisTable both = new VisTable();
        cell.setActor(both);
        both.add(field).grow().minWidth(0);
        both.add(Widgets.iconButton(icon, tip, () -> false, action)).size(24).padLeft(2);
    }

    public TextField field(String label, String value) {
        TextField field = Widgets.textField(value);
        field.setName(label);
        Widgets.onEnter(field, commitOnLeaving(field));
        firstField = firstField == null ? field : firstField;
        addRow(label, field);
        return field;
    }

    public void addRow(String label, Actor field) {
        add(Widgets.label(label, Theme.QUIET)).minWidth(0).maxWidth(130).padRight(8);
        add(field).growX().minWidth(0).height(24).row();
    }

    /** A form that shows this one with a large view beside it, for a dialog that takes most of the stage. */
    public Form beside(Actor view, Stage stage) {
        Form both = new Form();
        both.firstField = firstField;
        both.dialogWidth = Math.min(stage.getWidth() - 60, 1100);
        float height = Math.min(stage.getHeight() - 140, 680);
        both.add(Widgets.scrolling(this)).size(290, height).padRight(8);
        both.add(view).growX().minWidth(0).prefWidth(0).height(height);
        return both;
    }

    float dialogWidth() {
        return dialogWidth;
    }

    /** Returns what commits the field's text if that has changed. */
    private Runnable commitOnLeaving(TextField field) {
        AtomicReference<String> taken = new AtomicReference<>(field.getText());
        Runnable commit = () -> {
            if (!taken.getAndSet(field.getText()).equals(field.getText())) {
                whenEdited.run();
            }
        };
        field.addListener(new FocusListener() {
            @Override
            public void keyboardFocusChanged(FocusEvent event, Actor actor, boolean focused) {
                if (!focused) {
                    commit.run();
                } else if (!(field instanceof TextArea)) {
                    field.selectAll();
                }
            }
        });
        return commit;
    }

    void focusFirst() {
        if (firstField != null) {
            getStage().setKeyboardFocus(firstField);
            firstField.selectAll();
        }
    }
}
