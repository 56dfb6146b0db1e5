package dev.terrace.editor.internal.ui.dialog;

import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.terrace.editor.internal.manage.KeptEdits;
import dev.terrace.editor.internal.ui.widget.Form;
import dev.terrace.editor.internal.ui.widget.FormDialog;
import dev.terrace.editor.internal.ui.widget.Widgets;
import dev.terrace.protocol.internal.message.AddressedEdit;
import java.util.List;
import java.util.stream.Collectors;

/** Offers the edits that an earlier run of the editor could not get stored. */
public final class KeptEditsDialog {
    private KeptEditsDialog() {}

    public static void showIfAny(KeptEdits kept, Stage stage) {
        List<AddressedEdit> edits = kept.find();
        if (edits.isEmpty()) {
            return;
        }
        String count = edits.size() + (edits.size() == 1 ? " edit" : " edits");
        Form form = new Form();
        form.note("When the editor last ended, the server had not confirmed " + count + " on "
                + edits.stream().map(AddressedEdit::map).distinct().collect(Collectors.joining(", "))
                + ". None is applied twice, and a snapshot is taken first. Cancel keeps them for the next start.");
        form.add(Widgets.button(
                        "Discard them…",
                        () -> FormDialog.ask(
                                stage, "Discard " + count + "?", "That cannot be undone.", "Discard", () -> {
                                    kept.discard();
                                    form.getParent().remove();
                                })))
                .colspan(2);
        FormDialog.show(stage, "Edits from last time", form, "Apply", kept::apply);
    }
}
