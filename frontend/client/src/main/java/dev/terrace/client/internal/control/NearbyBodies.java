package dev.terrace.client.internal.control;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.protocol.internal.PackedMoves;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.motion.Glide;
import dev.terrace.sim.internal.motion.Motion;
import dev.terrace.sim.internal.motion.SteeringLimits;
import dev.terrace.world.space.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Foresees the other actors that the player may run into under free movement. It uses only the actors in sight, so the
 * server need send nothing about a hidden one. Frame thread only.
 */
final class NearbyBodies {
    private static final class Neighbour {
        BodyShape shape;
        final Point velocity;

        Neighbour(BodyShape shape, Point velocity) {
            this.shape = shape;
            this.velocity = velocity;
        }
    }

    private final RemoteActors actors;
    private final Map<RemoteActor, Point> centresATickAgo = new HashMap<>();
    private final List<Neighbour> neighbours = new ArrayList<>();

    NearbyBodies(RemoteActors actors) {
        this.actors = actors;
    }

    /** Notes where everyone is. Call it before a tick's message moves them, so that the difference is their velocity. */
    void notePositions() {
        centresATickAgo.clear();
        actors.all().forEach(actor -> centresATickAgo.put(actor, actor.centre()));
    }

    /** Starts a replay from where the server last put everyone. */
    void restart(RemoteActor self, Function<RemoteActor, SteeringLimits> limits) {
        neighbours.clear();
        for (RemoteActor other : actors.all()) {
            if (other.id() != self.id() && other.z() == self.z()) {
                neighbours.add(new Neighbour(
                        new BodyShape(other.centre(), other.sizeCells()), velocityOf(other, limits.apply(other))));
            }
        }
    }

    /**
     * Moves the others on by a tick, and returns those that the player can reach at its velocity. Only one that approaches is taken
     * to go on: were one that moves away to stop, the player would have to be drawn back.
     */
    List<BodyShape> advance(Motion player) {
        BodyShape own = new BodyShape(player.centre(), 1);
        long reach = (long) Glide.reachCells(player) * Point.SUBUNITS_PER_CELL;
        List<BodyShape> inReach = new ArrayList<>();
        for (Neighbour other : neighbours) {
            long dx = player.x() - other.shape.centre().x();
            long dy = player.y() - other.shape.centre().y();
            if (dx * other.velocity.x() + dy * other.velocity.y() > 0) {
                BodyShape moved = new BodyShape(other.shape.centre().plus(other.velocity), other.shape.sizeCells());
                other.shape = moved.overlaps(own) ? other.shape : moved;
            }
            if (Math.max(Math.abs(dx), Math.abs(dy))
                    <= reach + (long) other.shape.sizeCells() * Point.SUBUNITS_PER_CELL) {
                inReach.add(other.shape);
            }
        }
        return inReach;
    }

    /** A move that is faster than steering was a step or a teleport, which does not go on. */
    private Point velocityOf(RemoteActor actor, SteeringLimits limits) {
        Point now = actor.centre();
        Point before = centresATickAgo.getOrDefault(actor, now);
        Point moved = new Point(now.x() - before.x(), now.y() - before.y());
        int longest = limits.topSpeed() + 2 * PackedMoves.Precision.ROUNDED.maxErrorSubunits();
        return Math.max(Math.abs(moved.x()), Math.abs(moved.y())) <= longest ? moved : Point.ZERO;
    }
}
