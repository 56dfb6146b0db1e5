package dev.terrace.editor.internal.session;

import dev.terrace.editor.internal.edit.ChangedPlace;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.world.map.Layer;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellBox;
import dev.terrace.world.space.CellPos;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Takes the builder to what an undo or a redo has changed, and marks that for a moment. */
public final class ChangeHighlight {
    private static final long SHOWN_NANOS = TimeUnit.MILLISECONDS.toNanos(1500);

    private final EditorState state;
    private final LongSupplier clockNanos;
    private @Nullable ChangedPlace place;
    private long shownAtNanos;
    private boolean lookedAt;

    ChangeHighlight(EditorState state, LongSupplier clockNanos) {
        this.state = state;
        this.clockNanos = clockNanos;
    }

    /** The cells to mark on the current level, or null. */
    public @Nullable CellBox cells() {
        return place != null && place.z() == state.z() && clockNanos.getAsLong() - shownAtNanos < SHOWN_NANOS
                ? place.cells()
                : null;
    }

    /** Takes the cell that the view must move to, or null if the change is in sight. Later calls get nothing. */
    public @Nullable CellPos takeFocus(CellBox view) {
        CellBox cells = lookedAt ? null : cells();
        lookedAt = true;
        // The outermost cells of the view are only partly on the screen.
        return cells == null
                        || cells.intersects(view.widthCells() > 4 && view.heightCells() > 4 ? view.grownBy(-2) : view)
                ? null
                : new CellPos((cells.minX() + cells.maxX()) / 2, (cells.minY() + cells.maxY()) / 2, state.z());
    }

    /** {@code goToLevel} makes a level the current one. */
    void follow(IntConsumer goToLevel) {
        ChangedPlace next = state.history().takeChangedPlace();
        Level level = next == null ? null : state.map().level(next.z());
        if (next == null || level == null) {
            return;
        }
        place = next;
        shownAtNanos = clockNanos.getAsLong();
        lookedAt = false;
        goToLevel.accept(next.z());
        Layer layer = next.layerId() == null ? null : level.layer(next.layerId());
        if (layer != null) {
            state.setLayerId(layer.id());
            state.setShown(layer, true);
        }
    }
}
