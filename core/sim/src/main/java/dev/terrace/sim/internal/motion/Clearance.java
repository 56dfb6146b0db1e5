package dev.terrace.sim.internal.motion;

/** How far a point is from an obstacle, in subunits, and the way that leads straight away from it, of length {@link #ONE}. */
record Clearance(long distance, long awayX, long awayY) {
    static final long ONE = 1 << 14;

    /** The gap that an offset from the obstacle's nearest point makes. */
    static Clearance across(long dx, long dy) {
        long length = length(dx, dy);
        return length == 0 ? new Clearance(0, 0, 0) : new Clearance(length, dx * ONE / length, dy * ONE / length);
    }

    /** The gap between a line segment from the origin and a point. */
    static Clearance toSegment(long endX, long endY, long x, long y) {
        long along = endX * x + endY * y;
        if (along <= 0) {
            return across(x, y);
        }
        if (along >= endX * endX + endY * endY) {
            return across(x - endX, y - endY);
        }
        // The length of a short segment would round too coarsely.
        long scale = Math.max(1, ONE * ONE / (Math.abs(endX) + Math.abs(endY)));
        long length = length(endX * scale, endY * scale);
        long beside = (endX * y - endY * x) * scale / length;
        long side = Long.signum(beside) * scale * ONE;
        return new Clearance(Math.abs(beside), -endY * side / length, endX * side / length);
    }

    /** Rounded down. Java's square root is the same on every machine. */
    static long length(long dx, long dy) {
        return (long) Math.sqrt((double) (dx * dx + dy * dy));
    }
}
