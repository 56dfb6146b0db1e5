package dev.terrace.server.internal.map;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.sim.internal.model.Impact;
import dev.terrace.sim.internal.model.ProjectileMove;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The points of a projectile's flight in this tick at which a player may see it. They are worked out and encoded once,
 * however many players look.
 *
 * <p>But for the launch and the end, they lie where the flight crosses the middle of a column of cells, or for a steep
 * flight the middle of a row. They thus depend on its line alone, and tell nothing of where on that line it began.
 */
public final class ProjectileTrail {
    private static final long CELL = Point.SUBUNITS_PER_CELL;

    private enum Kind {
        LAUNCH,
        CROSSING,
        IMPACT,
        END_OF_RANGE
    }

    /** One point of the trail. */
    public final class Mark {
        private final ProjectileMove move;
        private final Point point;
        private final int z;
        private final Kind kind;

        // Viewers on several threads may encode these at once, and all get the same bytes.
        private volatile byte @Nullable [] start;
        private volatile byte @Nullable [] end;

        private Mark(ProjectileMove move, Point point, int z, Kind kind) {
            this.move = move;
            this.point = point;
            this.z = z;
            this.kind = kind;
        }

        public Point point() {
            return point;
        }

        public int z() {
            return z;
        }

        /** Whether the projectile was launched here. */
        public boolean isLaunch() {
            return kind == Kind.LAUNCH;
        }

        /** Whether the projectile ended here. */
        public boolean isLast() {
            return kind == Kind.IMPACT || kind == Kind.END_OF_RANGE;
        }

        public ProjectileTrail trail() {
            return ProjectileTrail.this;
        }

        public ProjectileMove move() {
            return move;
        }

        /** A {@code ProjectileStart} without its id. Only the owner's copy names the command. */
        public byte[] start(boolean forOwner) {
            if (forOwner) {
                return startMessage().setSequence(aimSequence).build().toByteArray();
            }
            byte[] encoded = start;
            if (encoded == null) {
                encoded = startMessage().build().toByteArray();
                start = encoded;
            }
            return encoded;
        }

        /** A {@code ProjectileEnd} without its id. */
        public byte[] end() {
            byte[] encoded = end;
            if (encoded == null) {
                encoded = Wire.ProjectileEnd.newBuilder()
                        .setX(point.x())
                        .setY(point.y())
                        .setStruck(kind == Kind.IMPACT)
                        .build()
                        .toByteArray();
                end = encoded;
            }
            return encoded;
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

    private final int number;
    private final int aimSequence;
    private final List<Mark> marks = new ArrayList<>(2);

    ProjectileTrail(int number, int aimSequence) {
        this.number = number;
        this.aimSequence = aimSequence;
    }

    /** In the order of flight. A slow projectile has none in most ticks. */
    public List<Mark> marks() {
        return marks;
    }

    /** Whether it was launched before another. It holds even when the numbers wrap round. */
    public boolean precedes(ProjectileTrail other) {
        return number - other.number < 0;
    }

    void extend(ProjectileMove move) {
        if (move.launched()) {
            marks.add(new Mark(move, move.shot().ray().from(), move.shot().ray().z(), Kind.LAUNCH));
        }
        move.legs().forEach(leg -> addCrossings(move, leg));
        Impact end = move.end();
        if (end != null) {
            marks.add(new Mark(move, end.point(), end.z(), end.struck() ? Kind.IMPACT : Kind.END_OF_RANGE));
        }
    }

    void endTick() {
        marks.clear();
    }

    private void addCrossings(ProjectileMove move, ProjectileMove.Leg leg) {
        boolean steep = Math.abs(move.velocity().y()) > Math.abs(move.velocity().x());
        // Coordinates are mirrored so that they grow along the flight. The middles of cells stay middles.
        int sign = Long.signum(steep ? move.velocity().y() : move.velocity().x());
        long from = sign * (steep ? leg.from().y() : leg.from().x());
        long to = sign * (steep ? leg.to().y() : leg.to().x());
        for (long middle = Math.floorDiv(from + CELL / 2, CELL) * CELL + CELL / 2; middle <= to; middle += CELL) {
            double share = (double) (middle - from) / (double) (to - from);
            marks.add(new Mark(move, leg.from().towards(leg.to(), share), leg.z(), Kind.CROSSING));
        }
    }
}
