package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.Call;
import dev.terrace.script.internal.lua.LuaValue;
import dev.terrace.script.internal.lua.Results;
import dev.terrace.server.game.GameWorld;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;

/** Scripts measure in cells and seconds. */
final class Units {
    private Units() {}

    /** Rounded to the nearest, and at least one. */
    static int ticks(LuaValue seconds) {
        long ticks = Math.round(seconds.number() * GameWorld.TICKS_PER_SECOND);
        if (ticks < 0 || ticks > Integer.MAX_VALUE) {
            throw seconds.mismatch("from 0 to " + Integer.MAX_VALUE / GameWorld.TICKS_PER_SECOND + " seconds");
        }
        return (int) Math.max(1, ticks);
    }

    /** The three arguments from {@code first} on. */
    static CellPos cell(Call call, int first) {
        return new CellPos(
                call.argument(first).whole(),
                call.argument(first + 1).whole(),
                call.argument(first + 2).whole());
    }

    static Results coordinates(CellPos cell) {
        return Results.of(cell.x(), cell.y(), cell.z());
    }

    static Point point(LuaValue x, LuaValue y) {
        return new Point(subunits(x), subunits(y));
    }

    /**
     * The two arguments from {@code first} on. Two integers name a cell, as {@code actor:position()} does, and stand for
     * its middle.
     */
    static Point place(Call call, int first) {
        return place(call.argument(first), call.argument(first + 1));
    }

    static Point place(LuaValue x, LuaValue y) {
        return x.raw() instanceof Long && y.raw() instanceof Long
                ? point(x, y).plus(Point.centreOf(0, 0))
                : point(x, y);
    }

    /** An integer where it can be one, so that it prints as one. */
    static Number cells(long subunits) {
        if (subunits % Point.SUBUNITS_PER_CELL == 0) {
            return subunits / Point.SUBUNITS_PER_CELL;
        }
        return (double) subunits / Point.SUBUNITS_PER_CELL;
    }

    /** One coordinate of an exact point. It is never an integer, which {@link #place} would take for a cell's. */
    static double exactCells(long subunits) {
        return (double) subunits / Point.SUBUNITS_PER_CELL;
    }

    private static long subunits(LuaValue cells) {
        if (Math.abs(cells.number()) > WorldLimits.MAX_COORDINATE_CELLS) {
            throw cells.mismatch("within " + WorldLimits.MAX_COORDINATE_CELLS + " cells of 0");
        }
        return Math.round(cells.number() * Point.SUBUNITS_PER_CELL);
    }
}
