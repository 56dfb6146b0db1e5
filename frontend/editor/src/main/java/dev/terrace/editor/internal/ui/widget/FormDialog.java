package dev.terrace.editor.internal.ui.widget;

import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.kotcrab.vis.ui.widget.VisLabel;
import com.kotcrab.vis.ui.widget.VisTextButton;
import com.kotcrab.vis.ui.widget.VisWindow;
import dev.terrace.world.TerraceException;
import java.util.Set;

/** A modal form. Enter accepts it and Escape closes it, and a value that is refused keeps it open and says why. */
public final class FormDialog extends VisWindow {

    private final VisLabel problem = Widgets.paragraph("", Theme.RED);

    private final VisTextButton cancel;

    private FormDialog(String title, Form form, String verb, Runnable action, boolean enterAccepts) {
        super(Widgets.plain(title), "dialog");
        Runnable accept = () -> accept(action);
        VisTextButton yes = Widgets.button(verb, accept);
        yes.setStyle(getSkin().get("blue", VisTextButton.VisTextButtonStyle.class));
        add(form).width(form.dialogWidth()).colspan(2).row();
        add(problem).width(form.dialogWidth()).colspan(2).row();
        cancel = Widgets.button("Cancel", this::remove);
        add(cancel).expandX().right().minWidth(80).padRight(8);
        add(yes).minWidth(80);
        setModal(true);
        if (enterAccepts) {
            Widgets.onEnter(this, accept);
        }
        Widgets.onKey(this, Set.of(Keys.ESCAPE), this::remove);
        Widgets.keepTabWithin(this);
    }

    /** {@code verb} labels the button that runs {@code action}. */
    public static void show(Stage stage, String title, Form form, String verb, Runnable action) {
        open(stage, new FormDialog(title, form, verb, action, true), form);
    }

    /** Asks before something is removed or replaced. Only a click confirms it, since Enter is often pressed from habit. */
    public static void ask(Stage stage, String title, String question, String verb, Runnable action) {
        Form form = new Form();
        form.note(question);
        open(stage, new FormDialog(title, form, verb, action, false), form);
    }

    /** Shows something to read. */
    public static void tell(Stage stage, String title, Form form) {
        FormDialog dialog = new FormDialog(title, form, "Close", () -> {}, true);
        dialog.cancel.setVisible(false);
        open(stage, dialog, form);
    }

    private static void open(Stage stage, FormDialog dialog, Form form) {
        stage.cancelTouchFocus();
        stage.addActor(dialog);
        dialog.pack();
        // Parts that fill themselves once they know their size do so now, so that a quick click finds them.
        dialog.act(0);
        dialog.validate();
        dialog.setPosition(
                Math.round((stage.getWidth() - dialog.getWidth()) / 2),
                Math.round((stage.getHeight() - dialog.getHeight()) * 0.6f));
        stage.setKeyboardFocus(dialog);
        stage.setScrollFocus(dialog);
        form.focusFirst();
    }

    private void accept(Runnable action) {
        try {
            action.run();
            remove();
        } catch (TerraceException e) {
            problem.setText(Widgets.plain(String.valueOf(e.getMessage())));
            pack();
        }
    }
}
