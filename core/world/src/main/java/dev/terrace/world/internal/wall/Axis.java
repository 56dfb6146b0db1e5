package dev.terrace.world.internal.wall;

import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;

/** The x or the y axis. It lets one piece of code handle both columns and rows. */
enum Axis {
    X,
    Y;

    long of(Point point) {
        return this == X ? point.x() : point.y();
    }

    long other(Point point) {
        return this == X ? point.y() : point.x();
    }

    Point point(long own, long other) {
        return this == X ? new Point(own, other) : new Point(other, own);
    }

    /**
     * Clips a ring to the band between two values of this coordinate. Where the ring falls into several parts, they
     * stay joined by pairs of opposite edges along the cut. Two bands that share a border get the same points on it.
     */
    List<Point> clip(List<Point> ring, long min, long max) {
        List<Point> clipped = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            Point from = ring.get(i);
            Point to = ring.get((i + 1) % ring.size());
            if (of(from) >= min && of(from) <= max) {
                clipped.add(from);
            }
            boolean rising = of(from) < of(to);
            Point low = rising ? from : to;
            Point high = rising ? to : from;
            addCrossing(low, high, rising ? min : max, clipped);
            addCrossing(low, high, rising ? max : min, clipped);
        }
        return clipped;
    }

    private void addCrossing(Point low, Point high, long line, List<Point> ring) {
        if (of(low) < line && line < of(high)) {
            double share = (double) (line - of(low)) / (double) (of(high) - of(low));
            ring.add(point(line, other(low) + Math.round(share * (double) (other(high) - other(low)))));
        }
    }
}
