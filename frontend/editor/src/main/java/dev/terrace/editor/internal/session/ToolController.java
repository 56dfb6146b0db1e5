package dev.terrace.editor.internal.session;

import dev.terrace.client.internal.GameClient;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.tool.EditorState;
import dev.terrace.editor.internal.tool.MapPointer;
import dev.terrace.editor.internal.tool.Tool;
import dev.terrace.editor.internal.tool.ToolKind;
import dev.terrace.editor.internal.tool.ToolPreview;
import dev.terrace.world.TerraceException;
import org.jspecify.annotations.Nullable;

/** Holds the current tool, and gives it the mouse. While a portal's target is being picked, the clicks go there instead. */
public final class ToolController {
    private final GameClient client;
    private final EditorState state;
    private final PortalLinker portals;
    private ToolKind kind = ToolKind.BRUSH;
    private Tool tool;
    private @Nullable MapPointer pointer;

    ToolController(GameClient client, EditorState state, PortalLinker portals) {
        this.client = client;
        this.state = state;
        this.portals = portals;
        tool = kind.on(state);
    }

    public ToolKind kind() {
        return kind;
    }

    /** Where the mouse was last over the map. */
    public @Nullable MapPointer pointer() {
        return pointer;
    }

    /** Whether the gesture that is under way has made something that is not sent yet. */
    public boolean hasUnsentGesture() {
        return tool.hasUnsent();
    }

    public void choose(ToolKind next) {
        if (next != kind) {
            endGesture();
            kind = next;
            tool = next.on(state);
        }
    }

    /**
     * Sets the foreground or background paint, and switches to the brush tool unless the current tool can use that
     * paint. A roof brings its own tool.
     */
    public void choose(Paint paint, boolean secondary) {
        state.brushes().setPaint(secondary, paint);
        if (paint.roof() != null && !secondary) {
            choose(ToolKind.ROOF);
        } else if (!kind.takes(paint)) {
            choose(ToolKind.BRUSH);
        }
    }

    public void press(MapPointer at, boolean secondary) {
        move(at);
        if (!portals.isPicking()) {
            state.attempt(() -> tool.press(at, secondary));
        } else if (!secondary) {
            portals.pick(at.cell());
        }
    }

    public void move(MapPointer at) {
        pointer = at;
        client.building().pointAt(at.cell());
        state.attempt(() -> tool.move(at));
    }

    public void release(MapPointer at) {
        move(at);
        state.attempt(() -> tool.release(at));
    }

    public ToolPreview preview() {
        if (pointer != null && portals.isPicking()) {
            return ToolPreview.of(CellShapes.between(pointer.cell(), pointer.cell()));
        }
        try {
            return pointer == null || pointer.cell().z() != state.z() ? ToolPreview.NONE : tool.preview(pointer);
        } catch (TerraceException toldWhenTried) {
            return ToolPreview.NONE;
        }
    }

    /** Undoes the last step, or only cancels the gesture if one is under way. */
    public void undo() {
        if (!tool.cancel()) {
            state.history().undo();
        }
    }

    public void redo() {
        if (!tool.cancel()) {
            state.history().redo();
        }
    }

    /** Cancels the gesture that is under way, or clears the selection if there is none. */
    public void cancel() {
        if (!portals.cancel() && !tool.cancel()) {
            state.select(null);
            state.selectObject(null);
        }
    }

    /** Keeps what the gesture that is under way has done, and ends it. */
    public void endGesture() {
        MapPointer at = pointer;
        state.attempt(() -> {
            if (at != null) {
                tool.release(at);
            }
            tool.confirm();
        });
    }

    /** Sends what the gesture that is under way has made so far. */
    void send() {
        state.attempt(tool::send);
    }

    void cancelGesture() {
        tool.cancel();
    }

    /** Forgets the gesture and the mouse, which belong to the map that was left. */
    void leaveMap() {
        tool = kind.on(state);
        pointer = null;
    }
}
