package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.edit.LayerCell;
import dev.terrace.editor.internal.edit.Stroke;
import dev.terrace.editor.internal.paint.CellShapes;
import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.tile.TileStack;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Paints wherever the mouse is dragged, and with Shift in a line from where it last painted. */
public final class BrushTool implements Tool {
    private final EditorState state;
    private final Function<Boolean, Paint> paints;

    /** The cells that a roof's brush has passed over. The roof is laid when the button comes up. */
    private final Map<LayerCell, TileStack> roof = new LinkedHashMap<>();

    private @Nullable Stroke stroke;
    private Paint paint = Paint.Eraser.ALL;
    private @Nullable CellPos last;

    private BrushTool(EditorState state, Function<Boolean, Paint> paints) {
        this.state = state;
        this.paints = paints;
    }

    public static Tool brush(EditorState state) {
        return new BrushTool(state, state.brushes()::paint);
    }

    public static Tool eraser(EditorState state) {
        return new BrushTool(state, secondary -> Paint.Eraser.ALL);
    }

    /** The terrain brush, whose right button erases the terrain. */
    public static Tool terrain(EditorState state) {
        return new BrushTool(state, secondary -> {
            TerrainPaint terrain = state.brushes().terrain();
            if (terrain == null) {
                throw new TerraceException("choose a terrain in the palette first");
            }
            return secondary ? terrain.eraser() : terrain;
        });
    }

    @Override
    public void press(MapPointer at, boolean secondary) {
        release(at);
        paint = paints.apply(secondary);
        if (paint instanceof Stamp stamp && stamp.contents() != null) {
            // A drag would leave a copy of each object in every cell on its way.
            state.objects().stamp(stamp, at.cell());
            return;
        }
        List<CellPos> path = pathTo(at, paint);
        last = at.cell();
        Stroke started = state.history().startStroke();
        paint(started, path);
        stroke = started;
    }

    @Override
    public void move(MapPointer at) {
        CellPos from = last;
        if (stroke != null && from != null && from.z() == at.cell().z() && !from.equals(at.cell())) {
            List<CellPos> path = CellShapes.line(from, at.cell(), paint.drawsLines());
            last = at.cell();
            paint(stroke, path.subList(1, path.size()));
        }
    }

    @Override
    public void release(MapPointer at) {
        Stroke ended = stroke;
        Map<LayerCell, TileStack> marked = new LinkedHashMap<>(roof);
        stroke = null;
        roof.clear();
        if (!marked.isEmpty()) {
            state.paint(paint, marked);
        } else if (ended != null) {
            ended.finish(state.construction()::followPaint);
        }
    }

    @Override
    public void send() {
        if (stroke != null) {
            stroke.send();
        }
    }

    @Override
    public boolean cancel() {
        Stroke cancelled = stroke;
        stroke = null;
        roof.clear();
        if (cancelled != null && cancelled.finish(changes -> {})) {
            state.history().undo();
        }
        return cancelled != null;
    }

    @Override
    public ToolPreview preview(MapPointer at) {
        Paint shown = paints.apply(false);
        if (stroke == null && shown instanceof Stamp stamp && stamp.contents() != null) {
            return new ToolPreview(
                    state.selected(stamp.trace(List.of(at.cell()), state.layerId(), state::at)),
                    CellShapes.between(at.cell(), at.cell()),
                    StampObjects.at(stamp, at.cell(), state));
        }
        return new ToolPreview(
                stroke != null ? roof : state.selected(shown.trace(pathTo(at, shown), state.layerId(), state::at)),
                CellShapes.between(at.cell(), at.cell()),
                List.of());
    }

    private List<CellPos> pathTo(MapPointer at, Paint with) {
        return at.shift() && last != null && last.z() == at.cell().z()
                ? CellShapes.line(last, at.cell(), with.drawsLines())
                : List.of(at.cell());
    }

    private void paint(Stroke into, List<CellPos> path) {
        Map<LayerCell, TileStack> cells = state.selected(paint.trace(path, state.paintableLayerId(), into::at));
        if (paint.roof() != null) {
            roof.putAll(cells);
        } else {
            into.paint(cells);
        }
    }
}
