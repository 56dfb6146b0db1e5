package dev.terrace.client.internal.shot;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.sim.internal.shot.Sweep;
import dev.terrace.world.space.Point;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A projectile as it is shown in this frame. Frame thread only. */
public final class RemoteProjectile {
    static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    /** One that has struck something stays this long, so that even the fastest is seen. */
    private static final long IMPACT_NANOS = 2 * TICK_NANOS;

    /** An own shot is shown at most this far ahead of where the server has it. */
    private static final int MAX_LEAD_SUBUNITS = 32 * Point.SUBUNITS_PER_CELL;

    /** A straight flight, with its way in one tick as the velocity. */
    record Course(Point origin, int z, Point velocity, String sprite) {
        double speed() {
            return Math.max(1, Point.ZERO.distanceTo(velocity));
        }

        Point pointAt(double subunits) {
            return origin.towards(origin.plus(velocity), subunits / speed());
        }
    }

    private Course course;
    private final long shownSinceNanos;

    /** When the server's start arrived, or null while it is only predicted. */
    private @Nullable Long confirmedNanos;

    private double lengthSubunits = Double.POSITIVE_INFINITY;
    private boolean struck;
    private @Nullable Long arrivedNanos;
    private Point position;
    private float impactProgress;

    RemoteProjectile(Course course, long nowNanos) {
        this.course = course;
        shownSinceNanos = nowNanos;
        position = course.origin();
    }

    public Point position() {
        return position;
    }

    public int z() {
        return course.z();
    }

    /** Its way in one tick, in subunits. */
    public Point velocity() {
        return course.velocity();
    }

    /** The name of its picture, or empty for the default. */
    public String sprite() {
        return course.sprite();
    }

    /** 0 while it flies. Once it has struck something, this grows towards 1, at which it is gone. */
    public float impactProgress() {
        return impactProgress;
    }

    void confirm(Course actual, long nowNanos) {
        course = actual;
        confirmedNanos = nowNanos;
    }

    void endAt(Point end, boolean struck) {
        lengthSubunits = course.origin().distanceTo(end);
        this.struck = struck;
    }

    /**
     * Moves it on, and returns whether it is still to be shown. A predicted shot stays as far ahead of the server's word as it
     * began, but waits at the first thing in its way, since the news of a hit is a round trip late.
     *
     * @param firstObstacle gives the share of a way on this level that is clear, as {@link Sweep} does
     */
    boolean advance(long nowNanos, ToDoubleFunction<Sweep> firstObstacle) {
        double known = confirmedNanos == null ? 0 : flownSince(confirmedNanos, nowNanos);
        double lead = Math.min(flownSince(shownSinceNanos, nowNanos) - known, MAX_LEAD_SUBUNITS);
        if (lead > 0) {
            lead *= Math.min(
                    1, firstObstacle.applyAsDouble(new Sweep(course.pointAt(known), course.pointAt(known + lead))));
        }
        // A shot that waits at what it then turns out to strike has arrived, although the two points differ a little.
        boolean arrived = known + lead >= lengthSubunits - (struck ? Point.SUBUNITS_PER_UNIT : 0);
        if (arrived && arrivedNanos == null) {
            arrivedNanos = nowNanos;
        }
        position = course.pointAt(arrivedNanos == null ? known + lead : lengthSubunits);
        if (arrivedNanos == null) {
            return true;
        }
        impactProgress = (float) (nowNanos - arrivedNanos + 1) / IMPACT_NANOS;
        return struck && impactProgress < 1;
    }

    private double flownSince(long startNanos, long nowNanos) {
        return course.speed() * (double) (nowNanos - startNanos) / TICK_NANOS;
    }
}
