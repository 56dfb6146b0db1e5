package dev.terrace.world.space;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The eight ways to step, clockwise from north. */
public enum Direction {
    N(0, 0, -1),
    NE(1, 1, -1),
    E(2, 1, 0),
    SE(3, 1, 1),
    S(4, 0, 1),
    SW(5, -1, 1),
    W(6, -1, 0),
    NW(7, -1, -1);

    /** All directions, by {@link #code}. */
    public static final List<Direction> ALL = List.of(values());

    private final int code;
    private final int dx;
    private final int dy;

    Direction(int code, int dx, int dy) {
        this.code = code;
        this.dx = dx;
        this.dy = dy;
    }

    /** The direction of a single step, or null if the offset is zero or longer than a step. */
    public static @Nullable Direction ofStep(int dx, int dy) {
        if (dx < -1 || dx > 1 || dy < -1 || dy > 1) {
            return null;
        }
        return switch (dy) {
            case -1 -> dx < 0 ? NW : dx > 0 ? NE : N;
            case 1 -> dx < 0 ? SW : dx > 0 ? SE : S;
            default -> dx < 0 ? W : dx > 0 ? E : null;
        };
    }

    /** The direction that is nearest to an offset of any length, or null if the offset is zero. */
    public static @Nullable Direction nearest(long dx, long dy) {
        // An offset counts as straight if it is at least twice as long on one axis as on the other.
        return ofStep(
                2 * Math.abs(dx) > Math.abs(dy) ? Long.signum(dx) : 0,
                2 * Math.abs(dy) > Math.abs(dx) ? Long.signum(dy) : 0);
    }

    /** The direction that is some eighths of a turn clockwise from this one. */
    public Direction turned(int eighths) {
        return ALL.get(Math.floorMod(code + eighths, ALL.size()));
    }

    /** Eighths of a turn clockwise from north. */
    public int code() {
        return code;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }
}
