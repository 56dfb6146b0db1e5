package dev.terrace.render.internal;

/** The limits of drawing. docs/limits.md lists them. */
public final class RenderLimits {
    public static final int MAX_QUADS_PER_MESH = 1 << 18;

    /** Most quads that the pool's idle meshes may have room for, at 80 bytes each. */
    public static final int MAX_POOLED_QUADS = 1 << 17;

    /** Largest picture of a map. It takes four bytes a pixel, and so also depends on the heap. */
    public static final int MAX_PICTURE_PIXELS = 1 << 28;

    public static final int MAX_PICTURE_SIDE_PX = 65_535;

    /** Most chunks that a picture shows a level's fill tile in. */
    public static final int MAX_FILLED_CHUNKS = 1 << 16;

    /** Most edges and half cells of outline in a wall cell that is drawn in full. Past it, walls are drawn plainly. */
    public static final int MAX_WALL_DETAIL = 1 << 14;

    /** Most copies of a level's repeating images at a time. Past it they are drawn larger. */
    public static final int MAX_IMAGE_COPIES = 1 << 16;

    public static final double MIN_SCALE = 0.001;
    public static final double MAX_SCALE = 64;

    /** Farthest that the isometric view lifts one level above the next. */
    public static final int MAX_LIFT_PX = 1024;

    private RenderLimits() {}
}
