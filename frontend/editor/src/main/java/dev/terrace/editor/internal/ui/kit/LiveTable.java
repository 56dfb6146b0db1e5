package dev.terrace.editor.internal.ui.kit;

import com.kotcrab.vis.ui.widget.VisTable;
import org.jspecify.annotations.Nullable;

/** A table that is filled afresh whenever what it shows has changed. */
public abstract class LiveTable extends VisTable {
    private @Nullable Object shown;

    protected LiveTable() {
        top();
    }

    /** A value that is equal for as long as the table may stay as it is. It is asked for in each frame. */
    protected abstract Object state();

    protected abstract void populate();

    /** Fills it now if that is due. */
    public final void refresh() {
        Object state = state();
        if (!state.equals(shown)) {
            shown = state;
            clearChildren();
            populate();
        }
    }

    /** The table already shows the present state, as it has just brought that about itself. */
    protected final void keep() {
        shown = state();
    }

    @Override
    public void act(float seconds) {
        refresh();
        super.act(seconds);
    }
}
