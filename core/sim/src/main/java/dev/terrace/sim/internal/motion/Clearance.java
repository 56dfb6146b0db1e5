package dev.terrace.sim.internal.motion;

/**
 * How far a point is from an obstacle, and in which direction.
 *
 * @param distance in subunits
 * @param awayX with {@code awayY}, a vector of length {@link #ONE} that points straight away from the obstacle
 */
record Clearance(long distance, long awayX, long awayY) {
    static final long ONE = 1 << 14;

    /** The clearance of a point that lies at this offset from the nearest point of an obstacle. */
    static Clearance across(long dx, long dy) {
        long length = length(dx, dy);
        return length == 0 ? new Clearance(0, 0, 0) : new Clearance(length, dx * ONE / length, dy * ONE / length);
    }

    /** The clearance of the point x, y from a line segment that starts at the origin. */
    static Clearance toSegment(long endX, long endY, long x, long y) {
        long along = endX * x + endY * y;
        if (along <= 0) {
            return across(x, y);
        }
        if (along >= endX * endX + endY * endY) {
            return across(x - endX, y - endY);
        }
        // The segment is scaled up, because the length of a short one would be rounded too coarsely.
        long scale = Math.max(1, ONE * ONE / (Math.abs(endX) + Math.abs(endY)));
        long length = length(endX * scale, endY * scale);
        long beside = (endX * y - endY * x) * scale / length;
        long side = Long.signum(beside) * scale * ONE;
        return new Clearance(Math.abs(beside), -endY * side / length, endX * side / length);
    }

    /** The length of a vector, rounded down. Java's square root gives the same result on every machine. */
    static long length(long dx, long dy) {
        return (long) Math.sqrt((double) (dx * dx + dy * dy));
    }
}
