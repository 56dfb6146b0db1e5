package dev.terrace.store.internal.stored;

import dev.terrace.world.space.Point;

/** An exact place, in 1/256 of a world unit. */
record StoredPoint(long x, long y) {
    static StoredPoint of(Point point) {
        return new StoredPoint(point.x(), point.y());
    }

    Point toPoint() {
        return new Point(x, y);
    }
}
