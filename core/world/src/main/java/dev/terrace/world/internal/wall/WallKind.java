package dev.terrace.world.internal.wall;

import java.util.List;

/**
 * What a part of a wall does besides blocking movement. Where two kinds overlap, the one that is declared first wins.
 */
public enum WallKind {
    /** Drawn, and blocks sight. */
    SOLID(true, true),
    /** Not drawn, but blocks sight. */
    SCREEN(false, true),
    /** Drawn, and see-through. */
    GLASS(true, false),
    /** Neither drawn nor in the way of sight, like an imported collision shape. */
    BARRIER(false, false);

    static final List<WallKind> ALL = List.of(values());

    private final boolean drawn;
    private final boolean opaque;

    WallKind(boolean drawn, boolean opaque) {
        this.drawn = drawn;
        this.opaque = opaque;
    }

    public static WallKind of(boolean drawn, boolean opaque) {
        if (opaque) {
            return drawn ? SOLID : SCREEN;
        }
        return drawn ? GLASS : BARRIER;
    }

    public boolean isDrawn() {
        return drawn;
    }

    public boolean isOpaque() {
        return opaque;
    }
}
