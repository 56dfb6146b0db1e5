package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.ink.Areas;
import dev.terrace.editor.internal.ink.Ink;
import dev.terrace.editor.internal.ink.TerrainInk;
import dev.terrace.editor.internal.work.Stroke;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Paints wherever the mouse is dragged, and with Shift in a line from where it last painted. */
public final class BrushTool implements Tool {
    private final Bench bench;
    private final Function<Boolean, Ink> inks;
    private @Nullable Stroke stroke;
    private Ink ink = Ink.Eraser.ALL;
    private @Nullable CellPos last;

    private BrushTool(Bench bench, Function<Boolean, Ink> inks) {
        this.bench = bench;
        this.inks = inks;
    }

    public static Tool brush(Bench bench) {
        return new BrushTool(bench, bench::ink);
    }

    public static Tool eraser(Bench bench) {
        return new BrushTool(bench, secondary -> Ink.Eraser.ALL);
    }

    /** The right button takes the terrain away. */
    public static Tool terrain(Bench bench) {
        return new BrushTool(bench, secondary -> {
            TerrainInk terrain = bench.terrain();
            if (terrain == null) {
                throw new TerraceException("choose a terrain in the palette first");
            }
            return secondary ? terrain.eraser() : terrain;
        });
    }

    @Override
    public void press(Pointer at, boolean secondary) {
        release(at);
        ink = inks.apply(secondary);
        List<CellPos> path = pathTo(at, ink);
        last = at.cell();
        Stroke started = bench.history().startStroke();
        paint(started, path);
        stroke = started;
    }

    @Override
    public void move(Pointer at) {
        CellPos from = last;
        if (stroke != null && from != null && from.z() == at.cell().z() && !from.equals(at.cell())) {
            List<CellPos> path = Areas.line(from, at.cell(), ink.drawsLines());
            last = at.cell();
            paint(stroke, path.subList(1, path.size()));
        }
    }

    @Override
    public void release(Pointer at) {
        if (stroke != null) {
            stroke.finish();
            stroke = null;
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
        if (cancelled != null && cancelled.finish()) {
            bench.history().undo();
        }
        return cancelled != null;
    }

    @Override
    public Preview preview(Pointer at) {
        Ink shown = inks.apply(false);
        return new Preview(
                stroke != null ? Map.of() : bench.selected(shown.trace(pathTo(at, shown), bench.layerId(), bench::at)),
                Areas.between(at.cell(), at.cell()),
                null);
    }

    private List<CellPos> pathTo(Pointer at, Ink with) {
        return at.shift() && last != null && last.z() == at.cell().z()
                ? Areas.line(last, at.cell(), with.drawsLines())
                : List.of(at.cell());
    }

    private void paint(Stroke into, List<CellPos> path) {
        into.paint(bench.selected(ink.trace(path, bench.paintableLayerId(), into::at)));
    }
}
