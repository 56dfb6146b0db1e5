package dev.terrace.client.internal.shot;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.space.Point;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps {@link RemoteProjectiles} up to date from the server's messages, and predicts the player's own shots.
 *
 * <p>An aim is expected to do what the last one of that action did. The first launches a shot only if the action's definition
 * gives its speed, since it may be an order or a spell. The server's projectile then takes the place of the predicted one.
 * Frame thread only.
 */
public final class ProjectileTracker {
    private static final int MAX_UNANSWERED_AIMS = 64;

    /** A projectile that starts farther than this from the player, such as a meteor, is not the one that was predicted. */
    private static final int MAX_MUZZLE_SUBUNITS = 2 * Point.SUBUNITS_PER_CELL;

    /** What an action launches. A speed, in subunits a tick, of 0 stands for nothing. */
    private record Expectation(double speed, String sprite) {
        static final Expectation NOTHING = new Expectation(0, "");

        static Expectation declaredBy(ActionDefinition action) {
            double tickSeconds = Protocol.TICK_MS / 1000.0;
            return new Expectation(action.shotSpeedCells() * Point.SUBUNITS_PER_CELL * tickSeconds, "");
        }
    }

    private record UnansweredAim(
            ActionType action, Point from, @Nullable RemoteProjectile predicted) {}

    private final RemoteProjectiles shown;
    private final Map<Integer, RemoteProjectile> byId = new HashMap<>();
    private final Map<Integer, UnansweredAim> bySequence = new HashMap<>();
    private final Map<ActionType, Expectation> expectations = new HashMap<>();

    public ProjectileTracker(RemoteProjectiles shown) {
        this.shown = shown;
    }

    /** The player, who is predicted to be at {@code from} on level {@code z}, has sent an aim. */
    public void aimed(int sequence, ActionDefinition action, Point from, int z, Point at, long nowNanos) {
        if (bySequence.size() >= MAX_UNANSWERED_AIMS || from.equals(at)) {
            return;
        }
        Expectation expected = expectations.getOrDefault(action.type(), Expectation.declaredBy(action));
        RemoteProjectile predicted = null;
        if (expected.speed() > 0) {
            Point way = new Point(at.x() - from.x(), at.y() - from.y());
            Point velocity = Point.ZERO.towards(way, expected.speed() / from.distanceTo(at));
            predicted =
                    new RemoteProjectile(new RemoteProjectile.Course(from, z, velocity, expected.sprite()), nowNanos);
            shown.add(predicted);
        }
        bySequence.put(sequence, new UnansweredAim(action.type(), from, predicted));
    }

    /** Throws a {@link TerraceException} for a message that breaks the protocol. */
    public void read(Wire.ServerMessage message, long nowNanos) {
        if (!message.getEnteredMap().isEmpty()) {
            shown.clear();
            byId.clear();
            bySequence.clear();
        }
        if (message.hasActions()) {
            expectations.clear();
        }
        message.getProjectileStartsList().forEach(start -> start(start, nowNanos));
        for (Wire.ProjectileEnd end : message.getProjectileEndsList()) {
            RemoteProjectile projectile = byId.remove(end.getId());
            if (projectile != null) {
                projectile.endAt(ValueCodec.point(end.getX(), end.getY()), end.getStruck());
            }
        }
        WorldLimits.checkRange("the number of projectiles", byId.size(), 0, WorldLimits.MAX_PROJECTILES);
        message.getRefusedList().forEach(refused -> withdraw(bySequence.remove(refused.getSequence())));
        bySequence.entrySet().removeIf(entry -> {
            boolean launchedNothing = entry.getKey() <= message.getDoneSequence();
            if (launchedNothing) {
                expectations.put(entry.getValue().action(), Expectation.NOTHING);
                withdraw(entry.getValue());
            }
            return launchedNothing;
        });
    }

    private void start(Wire.ProjectileStart start, long nowNanos) {
        WorldLimits.checkRange(
                "the length of a sprite's name", start.getSprite().length(), 0, WorldLimits.MAX_NAME_CHARS);
        RemoteProjectile.Course course = new RemoteProjectile.Course(
                ValueCodec.point(start.getX(), start.getY()),
                start.getZ(),
                new Point(start.getVelocityX(), start.getVelocityY()),
                start.getSprite());
        RemoteProjectile projectile = null;
        UnansweredAim aim = bySequence.get(start.getSequence());
        if (aim != null && aim.from().distanceTo(course.origin()) <= MAX_MUZZLE_SUBUNITS) {
            bySequence.remove(start.getSequence());
            expectations.put(aim.action(), new Expectation(course.speed(), course.sprite()));
            projectile = aim.predicted();
        }
        if (projectile == null) {
            projectile = new RemoteProjectile(course, nowNanos);
            shown.add(projectile);
        }
        projectile.confirm(course, nowNanos);
        byId.put(start.getId(), projectile);
    }

    private void withdraw(@Nullable UnansweredAim aim) {
        if (aim != null && aim.predicted() != null) {
            shown.remove(aim.predicted());
        }
    }
}
