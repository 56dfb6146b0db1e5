package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import com.badlogic.gdx.scenes.scene2d.utils.ChangeListener;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import com.kotcrab.vis.ui.FocusManager;
import com.kotcrab.vis.ui.VisUI;
import com.kotcrab.vis.ui.widget.Tooltip;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisScrollPane;
import com.kotcrab.vis.ui.widget.VisTextButton;
import dev.terrace.world.internal.PlainText;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The small widgets that all panels share. Their text is never read as markup. */
public final class Widgets {
    private static final int MAX_TEXT_CHARS = 400;

    private Widgets() {}

    /** A label of one line, which is cut short where there is no room. */
    public static VisLabel label(String text, int argb) {
        VisLabel label = new VisLabel(plain(text));
        label.setColor(Theme.colour(argb));
        label.setEllipsis(true);
        return label;
    }

    /** A label that is wrapped to the width of its table cell. */
    public static VisLabel paragraph(String text, int argb) {
        VisLabel label = label(text, argb);
        label.setEllipsis(false);
        label.setWrap(true);
        return label;
    }

    public static String plain(String text) {
        return PlainText.of(text.length() > MAX_TEXT_CHARS ? text.substring(0, MAX_TEXT_CHARS) + "…" : text);
    }

    /** A constant's name as a word, such as "Below actors". */
    public static String word(Enum<?> constant) {
        if (constant.name().equals("NPC")) {
            return constant.name();
        }
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** A text field. It is Scene2D's own, because VisUI's calls a method that this version of libGDX no longer has. */
    public static TextField textField(String text) {
        TextField field = new TextField("", VisUI.getSkin());
        field.setOnlyFontChars(false);
        field.setText(text);
        return field;
    }

    public static VisTextButton button(String text, Runnable action) {
        VisTextButton button = new VisTextButton(text);
        button.setFocusBorderEnabled(false);
        onChange(button, action);
        return button;
    }

    /** A flat button that lights up under the mouse, and for as long as {@code chosen} holds. */
    public static Button flat(BooleanSupplier chosen, Runnable action) {
        Button.ButtonStyle style = new Button.ButtonStyle(null, Theme.fill(Theme.HOVER), Theme.fill(Theme.CHOSEN));
        style.over = Theme.fill(Theme.RAISED);
        Button button = new Button(style) {
            @Override
            public void act(float seconds) {
                setChecked(chosen.getAsBoolean());
                super.act(seconds);
            }
        };
        button.setProgrammaticChangeEvents(false);
        onChange(button, action);
        return button;
    }

    public static Button iconButton(Icon icon, String tip, BooleanSupplier chosen, Runnable action) {
        Button button = flat(chosen, action);
        button.add(new Image(icon.drawable())).pad(3);
        new Tooltip.Builder(tip).target(button).build().setAppearDelayTime(0.3f);
        return button;
    }

    public static VisScrollPane scrolling(Actor content) {
        VisScrollPane pane = new VisScrollPane(content);
        pane.setFadeScrollBars(false);
        pane.setFlickScroll(false);
        pane.setOverscroll(false, false);
        pane.setScrollingDisabled(true, false);
        takeWheelUnderMouse(pane);
        return pane;
    }

    public static void takeWheelUnderMouse(Actor actor) {
        actor.addListener(new InputListener() {
            @Override
            public boolean mouseMoved(InputEvent event, float x, float y) {
                event.getStage().setScrollFocus(actor);
                return false;
            }
        });
    }

    /** Runs an action when the actor itself changes, but not when one of its children does. */
    public static void onChange(Actor actor, Runnable action) {
        actor.addListener(new ChangeListener() {
            @Override
            public void changed(ChangeEvent event, Actor source) {
                if (source.equals(actor)) {
                    action.run();
                }
            }
        });
    }

    public static void onKey(Actor actor, Set<Integer> keys, Runnable action) {
        actor.addListener(new InputListener() {
            @Override
            public boolean keyDown(InputEvent event, int key) {
                if (keys.contains(key)) {
                    action.run();
                }
                return false;
            }
        });
    }

    public static void onEnter(Actor actor, Runnable action) {
        onKey(actor, Set.of(Keys.ENTER, Keys.NUMPAD_ENTER), action);
    }

    /** Has a click on anything in a group but a text field end the typing, before the click does its own work. */
    public static void dropFocusOnClicks(Actor group) {
        group.addCaptureListener(new InputListener() {
            @Override
            public boolean touchDown(InputEvent event, float x, float y, int finger, int button) {
                if (event.getStage().getKeyboardFocus() instanceof TextField
                        && !(event.getTarget() instanceof TextField)) {
                    dropFocus(event.getStage());
                }
                return false;
            }
        });
    }

    /** Has Tab go round the fields of a group. Scene2D would go to the nearest on the stage, even behind a dialog. */
    static void keepTabWithin(Group group) {
        group.addCaptureListener(new InputListener() {
            @Override
            public boolean keyTyped(InputEvent event, char typed) {
                List<Actor> fields = typed == '\t' ? fieldsIn(group).toList() : List.of();
                if (!fields.isEmpty()) {
                    int next = fields.indexOf(event.getTarget()) + (UIUtils.shift() ? -1 : 1);
                    event.getStage().setKeyboardFocus(fields.get(Math.floorMod(next, fields.size())));
                    event.stop();
                }
                return false;
            }
        });
    }

    private static Stream<Actor> fieldsIn(Actor actor) {
        return actor instanceof Group group
                ? Stream.of(group.getChildren().toArray(Actor[]::new)).flatMap(Widgets::fieldsIn)
                : Stream.of(actor).filter(TextField.class::isInstance);
    }

    /** Gives the keys back to the editor's shortcuts. */
    public static void dropFocus(Stage stage) {
        FocusManager.resetFocus(stage);
        stage.setKeyboardFocus(null);
    }
}
