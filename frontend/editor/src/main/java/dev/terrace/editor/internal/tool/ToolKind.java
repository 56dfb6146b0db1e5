package dev.terrace.editor.internal.tool;

/** The tools. */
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
    POLYGON;

    public Tool on(Bench bench) {
        return switch (this) {
            case BRUSH -> BrushTool.brush(bench);
            case TERRAIN -> BrushTool.terrain(bench);
            case ERASER -> BrushTool.eraser(bench);
            case LINE -> ShapeTool.line(bench);
            case RECTANGLE -> ShapeTool.rectangle(bench);
            case FILL -> new FillTool(bench);
            case PICKER -> new PickerTool(bench);
            case SELECT -> new SelectTool(bench);
            case OBJECTS -> new ObjectTool(bench);
            case PLACE -> new PlaceTool(bench);
            case WALL -> WallTool.spine(bench);
            case POLYGON -> WallTool.polygon(bench);
        };
    }

    /** Whether it paints the foreground and the background brush. */
    public boolean usesInk() {
        return this == BRUSH || this == LINE || this == RECTANGLE || this == FILL;
    }

    public boolean worksOnObjects() {
        return this == OBJECTS || this == PLACE || this == WALL || this == POLYGON;
    }
}
