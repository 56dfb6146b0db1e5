package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.Impact;
import dev.terrace.sim.internal.model.ProjectileMove;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The points of one tick of a projectile's flight at which a player may see it. They are worked out and encoded once,
 * however many players look.
 *
 * <p>But for the launch and the end, they lie where the flight crosses the middle of a column of cells, or for a steep
 * flight the middle of a row. They thus depend on its line alone, and tell nothing of where on that line it began.
 */
public final class ProjectileTrail {
    private static final long CELL = Point.SUBUNITS_PER_CELL;

    /** One point of the trail. */
    public final class Mark {
        private final Point point;
        private final int z;
        private final boolean struck;
        private byte @Nullable [] start;
        private byte @Nullable [] end;

        private Mark(Point point, int z, boolean struck) {
            this.point = point;
            this.z = z;
            this.struck = struck;
        }

        public Point point() {
            return point;
        }

        public int z() {
            return z;
        }

        /** Whether the projectile was launched here. */
        public boolean isLaunch() {
            return move.launched() && equals(marks().get(0));
        }

        /** A {@code ProjectileStart} without its id. Only the owner's copy names the command. */
        public byte[] start(boolean forOwner) {
            if (forOwner) {
                return startMessage().setSequence(aimSequence).build().toByteArray();
            }
            start = start != null ? start : startMessage().build().toByteArray();
            return start;
        }

        /** A {@code ProjectileEnd} without its id. */
        public byte[] end() {
            if (end == null) {
                end = Wire.ProjectileEnd.newBuilder()
                        .setX(point.x())
                        .setY(point.y())
                        .setStruck(struck)
                        .build()
                        .toByteArray();
            }
            return end;
        }

        private Wire.ProjectileStart.Builder startMessage() {
            return Wire.ProjectileStart.newBuilder()
                    .setX(point.x())
                    .setY(point.y())
                    .setZ(z)
                    .setVelocityX((int) move.velocity().x())
                    .setVelocityY((int) move.velocity().y())
                    .setSprite(move.shot().sprite());
        }
    }

    private final ProjectileMove move;
    private final int aimSequence;
    private @Nullable List<Mark> marks;

    ProjectileTrail(ProjectileMove move, int aimSequence) {
        this.move = move;
        this.aimSequence = aimSequence;
    }

    public ProjectileMove move() {
        return move;
    }

    /** In the order of flight. A slow projectile has none in most ticks. */
    public List<Mark> marks() {
        if (marks == null) {
            List<Mark> found = new ArrayList<>(2);
            if (move.launched()) {
                found.add(new Mark(move.shot().ray().from(), move.shot().ray().z(), false));
            }
            move.legs().forEach(leg -> addCrossings(leg, found));
            Impact end = move.end();
            if (end != null) {
                found.add(new Mark(end.point(), end.z(), end.struck()));
            }
            marks = found;
        }
        return marks;
    }

    private void addCrossings(ProjectileMove.Leg leg, List<Mark> found) {
        boolean steep = Math.abs(move.velocity().y()) > Math.abs(move.velocity().x());
        // Coordinates are mirrored so that they grow along the flight. The middles of cells stay middles.
        int sign = Long.signum(steep ? move.velocity().y() : move.velocity().x());
        long from = sign * (steep ? leg.from().y() : leg.from().x());
        long to = sign * (steep ? leg.to().y() : leg.to().x());
        for (long middle = Math.floorDiv(from + CELL / 2, CELL) * CELL + CELL / 2; middle <= to; middle += CELL) {
            double share = (double) (middle - from) / (double) (to - from);
            found.add(new Mark(leg.from().towards(leg.to(), share), leg.z(), false));
        }
    }
}
