package dev.terrace.editor.internal.ui.widget;

import com.kotcrab.vis.ui.widget.VisTable;
import org.jspecify.annotations.Nullable;

/** A table that is filled afresh whenever what it shows has changed. */
public abstract class LiveTable extends VisTable {
    private @Nullable Object shown;

    protected LiveTable() {
        top();
    }

    /**
     * A value that describes what the table shows. It is read in each frame, and the table is filled again when it
     * changes.
     */
    protected abstract Object contentKey();

    protected abstract void populate();

    /** Fills the table again if its content key has changed. */
    public final void refresh() {
        Object key = contentKey();
        if (!key.equals(shown)) {
            shown = key;
            clearChildren();
            populate();
        }
    }

    /**
     * Marks the current content as already shown. A table calls this after a change of its own, so that it is not
     * filled again.
     */
    protected final void keep() {
        shown = contentKey();
    }

    @Override
    public void act(float seconds) {
        refresh();
        super.act(seconds);
    }
}
