package dev.terrace.sim.internal.motion;

import dev.terrace.world.space.Point;

/**
 * The space that an actor fills on a map with free movement. An actor of one cell is a circle. A larger one is the square
 * between the centres of its corner cells, grown by the radius of that circle.
 *
 * @param centre the centre of the circle, or of the actor's top-left cell
 */
public record BodyShape(Point centre, int sizeCells) {
    private static final long CONTACT_SUBUNITS = 2L * Glide.RADIUS_SUBUNITS;

    public boolean overlaps(BodyShape other) {
        return Clearance.length(gap(centre.x(), other.centre.x(), other), gap(centre.y(), other.centre.y(), other))
                < CONTACT_SUBUNITS;
    }

    /** Whether a straight line passes through this circle. A large actor is too wide for one step to clear it. */
    public boolean liesBetween(Point from, Point to) {
        return sizeCells == 1
                && Clearance.toSegment(
                                        to.x() - from.x(),
                                        to.y() - from.y(),
                                        centre.x() - from.x(),
                                        centre.y() - from.y())
                                .distance()
                        < Glide.RADIUS_SUBUNITS;
    }

    /** How far a point is from its core, in subunits. The core is the circle's centre, or a large actor's square. */
    public long distanceToCore(Point point) {
        double dx = (double) beyond(point.x(), centre.x());
        double dy = (double) beyond(point.y(), centre.y());
        return (long) Math.sqrt(dx * dx + dy * dy);
    }

    /** Whether a point may be nearer to this shape than a distance. It is much cheaper than {@link #clearanceOf}. */
    boolean mayBeWithin(long x, long y, int distanceSubunits) {
        return Math.max(Math.abs(beyond(x, centre.x())), Math.abs(beyond(y, centre.y())))
                < Glide.RADIUS_SUBUNITS + distanceSubunits;
    }

    /** How far a point is from this shape's edge. */
    Clearance clearanceOf(long x, long y) {
        Clearance fromSquare = Clearance.across(beyond(x, centre.x()), beyond(y, centre.y()));
        return new Clearance(fromSquare.distance() - Glide.RADIUS_SUBUNITS, fromSquare.awayX(), fromSquare.awayY());
    }

    /** The distance along one axis between this shape's square and another's, given where each starts. */
    private long gap(long start, long otherStart, BodyShape other) {
        return Math.max(0, Math.max(otherStart - start - sideSubunits(), start - otherStart - other.sideSubunits()));
    }

    private long beyond(long coordinate, long start) {
        return coordinate - Math.max(start, Math.min(coordinate, start + sideSubunits()));
    }

    private long sideSubunits() {
        return (sizeCells - 1L) * Point.SUBUNITS_PER_CELL;
    }
}
