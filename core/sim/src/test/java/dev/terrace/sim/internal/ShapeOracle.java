package dev.terrace.sim.internal;

import dev.terrace.sim.internal.model.SimActor;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.BiFunction;

/** Measures between actors, straight walls and cells with the JDK's floating-point geometry, in world units. */
final class ShapeOracle {
    static final double RADIUS = 12;

    private ShapeOracle() {}

    /** The square between the centres of an actor's corner cells, which is a point for an actor of one cell. */
    static Rectangle2D coreOf(SimActor actor) {
        double side = 32.0 * (actor.sizeCells() - 1);
        return new Rectangle2D.Double(actor.motion().x() / 256.0, actor.motion().y() / 256.0, side, side);
    }

    static Rectangle2D cell(int x, int y) {
        return new Rectangle2D.Double(32.0 * x, 32.0 * y, 32, 32);
    }

    static double distance(Rectangle2D a, Rectangle2D b) {
        return Math.hypot(
                Math.max(0, Math.max(a.getMinX() - b.getMaxX(), b.getMinX() - a.getMaxX())),
                Math.max(0, Math.max(a.getMinY() - b.getMaxY(), b.getMinY() - a.getMaxY())));
    }

    /** A wall along one straight line. */
    record Wall(int z, Line2D spine, int widthUnits) {
        /** Walls are rounded to 1/256 unit, so the outline is taken a little inside the true one. */
        private static final double MARGIN = 0.02;

        /** The distance to a core, which is 0 if they touch. */
        double distanceTo(Rectangle2D core) {
            List<Point2D> corners = corners();
            Path2D area = new Path2D.Double();
            double nearest = Double.MAX_VALUE;
            for (int i = 0; i < corners.size(); i++) {
                Line2D edge = new Line2D.Double(corners.get(i), corners.get((i + 1) % corners.size()));
                area.append(edge, true);
                if (core.getWidth() > 0 && core.intersectsLine(edge)) {
                    return 0;
                }
                nearest = Math.min(nearest, distance(core, new Rectangle2D.Double(edge.getX1(), edge.getY1(), 0, 0)));
                for (int corner = 0; corner < 4; corner++) {
                    nearest = Math.min(
                            nearest,
                            edge.ptSegDist(
                                    core.getX() + (corner & 1) * core.getWidth(),
                                    core.getY() + (corner >> 1) * core.getWidth()));
                }
            }
            return area.contains(core.getX(), core.getY()) ? 0 : nearest;
        }

        /** Which side of the spine's line a core is on, as 1 or -1. */
        int sideOf(Rectangle2D core) {
            return spine.relativeCCW(core.getCenterX(), core.getCenterY());
        }

        private List<Point2D> corners() {
            double length = spine.getP1().distance(spine.getP2());
            double alongX = (spine.getX2() - spine.getX1()) / length;
            double alongY = (spine.getY2() - spine.getY1()) / length;
            double half = widthUnits / 2.0 - MARGIN;
            BiFunction<Double, Double, Point2D> at = (along, across) -> new Point2D.Double(
                    spine.getX1() + along * alongX - across * alongY, spine.getY1() + along * alongY + across * alongX);
            return List.of(
                    at.apply(MARGIN, half),
                    at.apply(length - MARGIN, half),
                    at.apply(length - MARGIN, -half),
                    at.apply(MARGIN, -half));
        }
    }
}
