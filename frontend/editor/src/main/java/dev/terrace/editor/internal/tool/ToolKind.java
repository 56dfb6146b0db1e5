package dev.terrace.editor.internal.tool;

import dev.terrace.editor.internal.paint.Paint;
import dev.terrace.editor.internal.paint.TerrainPaint;

/** The tools that a builder can choose from. */
public enum ToolKind {
    BRUSH,
    TERRAIN,
    ERASER,
    LINE,
    RECTANGLE,
    FILL,
    PICKER,
    SELECT,
    OBJECTS,
    PLACE,
    WALL,
    POLYGON,
    ROOM,
    DOOR,
    STAIRS,
    ROOF;

    public Tool on(EditorState state) {
        return switch (this) {
            case BRUSH -> BrushTool.brush(state);
            case TERRAIN -> BrushTool.terrain(state);
            case ERASER -> BrushTool.eraser(state);
            case LINE -> ShapeTool.line(state);
            case RECTANGLE -> ShapeTool.rectangle(state);
            case FILL -> new FillTool(state);
            case PICKER -> new PickerTool(state);
            case SELECT -> new SelectTool(state);
            case OBJECTS -> new ObjectTool(state);
            case PLACE -> new PlaceTool(state);
            case WALL -> WallTool.spine(state);
            case POLYGON -> WallTool.polygon(state);
            case ROOM, DOOR, STAIRS, ROOF -> new HouseTool(state, this);
        };
    }

    /** Whether it paints the foreground and the background brush. */
    public boolean usesPaint() {
        return this == BRUSH || this == LINE || this == RECTANGLE || this == FILL;
    }

    /** Whether it has a use for a paint, so that it stays the tool when that is picked. */
    public boolean takes(Paint paint) {
        return usesPaint() || this == (paint instanceof TerrainPaint ? TERRAIN : PLACE) || HouseTool.takes(this, paint);
    }

    public boolean worksOnObjects() {
        return this == OBJECTS || this == PLACE || this == WALL || this == POLYGON || this == DOOR;
    }
}
