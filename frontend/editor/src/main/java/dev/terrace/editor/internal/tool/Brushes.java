package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.Stamp;
import dev.terrace.editor.internal.paint.TerrainPaint;
import dev.terrace.world.TerraceException;
import dev.terrace.world.map.Layout;
import dev.terrace.world.tile.TerrainSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the two mouse buttons paint with, and what was chosen before. */
public final class Brushes {
    private final PickedPaints picked = new PickedPaints();
    private Paint foreground = Paint.Eraser.ALL;
    private Paint background = Paint.Eraser.ALL;
    private @Nullable TerrainPaint terrain;

    /** The paint of the right button if {@code secondary}, and otherwise that of the left. */
    public Paint paint(boolean secondary) {
        return secondary ? background : foreground;
    }

    public void setPaint(boolean secondary, Paint paint) {
        background = secondary ? paint : background;
        foreground = secondary ? foreground : paint;
        terrain = paint instanceof TerrainPaint chosen ? chosen : terrain;
        picked.add(paint);
    }

    /** The terrain that was chosen last. */
    public @Nullable TerrainPaint terrain() {
        return terrain;
    }

    PickedPaints picked() {
        return picked;
    }

    /** Flips or turns the foreground brush. */
    public void changeStamp(UnaryOperator<Stamp> change) {
        if (foreground instanceof Stamp stamp) {
            setPaint(false, change.apply(stamp));
        }
    }

    public void turnStamp(boolean right, Layout layout) {
        if (layout instanceof Layout.Hexagonal) {
            throw new TerraceException("hexagons cannot be turned by a quarter");
        }
        changeStamp(right ? Stamp::turnedRight : Stamp::turnedLeft);
    }

    public void swap() {
        Paint first = foreground;
        setPaint(false, background);
        setPaint(true, first);
    }

    /** Makes the terrain brushes follow edits of their sets. One whose set is gone paints on with the tiles that it knows. */
    public void followTerrainSets(List<TerrainSet> sets) {
        terrain = terrain == null ? null : terrain.among(sets);
        foreground = followed(foreground, sets);
        background = followed(background, sets);
    }

    void clear() {
        picked.clear();
        foreground = Paint.Eraser.ALL;
        background = Paint.Eraser.ALL;
        terrain = null;
    }

    private static Paint followed(Paint paint, List<TerrainSet> sets) {
        return paint instanceof TerrainPaint old ? Objects.requireNonNullElse(old.among(sets), old) : paint;
    }
}
