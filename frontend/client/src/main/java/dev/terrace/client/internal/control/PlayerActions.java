package dev.terrace.client.internal.control;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.shot.ProjectileTracker;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The actions that the game offers, with the cooldown left of each, and the way in which a key or a button uses one.
 * While an action cools down, using it sends nothing and returns false, so a held key may try in every frame. Frame
 * thread only.
 */
public final class PlayerActions {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    /** An aim is kept this far within reach, since the server may have the player a little off its predicted place. */
    private static final double REACH_MARGIN = 0.98;

    /** The latest use of an action. Its sequence is 0 if the server said how long the cooldown lasts. */
    private record Use(int sequence, long readyNanos) {}

    private final CommandSender commands;
    private final Prediction prediction;
    private final RemoteActors actors;
    private final ProjectileTracker projectiles;
    private final LongSupplier clockNanos;
    private final Map<ActionType, Use> uses = new HashMap<>();
    private List<ActionDefinition> all = List.of();

    public PlayerActions(
            CommandSender commands,
            Prediction prediction,
            RemoteActors actors,
            ProjectileTracker projectiles,
            LongSupplier clockNanos) {
        this.actors = actors;
        this.projectiles = projectiles;
        this.commands = commands;
        this.prediction = prediction;
        this.clockNanos = clockNanos;
    }

    /** In the game's order. It is a new instance whenever they have changed. Labels and keys are untrusted text. */
    public List<ActionDefinition> all() {
        return all;
    }

    public @Nullable ActionDefinition find(ActionType type) {
        return all.stream()
                .filter(action -> action.type().equals(type))
                .findFirst()
                .orElse(null);
    }

    /** How long it is until the action can be used again, which is 0 if it is ready. */
    public long cooldownLeftNanos(ActionDefinition action) {
        Use last = uses.get(action.type());
        return last == null ? 0 : Math.max(0, last.readyNanos() - clockNanos.getAsLong());
    }

    /** Uses an aimed action. A point beyond its reach stands for the farthest point in that direction. */
    public boolean aim(ActionDefinition action, Point at, int z) {
        return ifReady(action, () -> sendAim(action, at, z));
    }

    /** Uses an action that does not {@linkplain ActionDefinition#needsSubject need a subject} with none. */
    public boolean use(ActionDefinition action) {
        return ifReady(action, () -> commands.act(action.type()));
    }

    public boolean use(ActionDefinition action, RemoteActor subject) {
        return ifReady(action, () -> commands.act(action.type(), subject));
    }

    public boolean use(ActionDefinition action, MapObject subject) {
        return ifReady(action, () -> commands.act(action.type(), subject));
    }

    void replace(List<ActionDefinition> actions) {
        all = actions;
        uses.clear();
    }

    /** A command that was refused has started no cooldown. */
    void refused(int sequence) {
        uses.values().removeIf(use -> use.sequence() == sequence);
    }

    void setCooldown(ActionType type, int ticksLeft, long nowNanos) {
        if (find(type) != null) {
            uses.put(type, new Use(0, nowNanos + ticksLeft * TICK_NANOS));
        }
    }

    private boolean ifReady(ActionDefinition action, IntSupplier send) {
        if (cooldownLeftNanos(action) > 0) {
            return false;
        }
        long readyNanos = clockNanos.getAsLong() + Math.max(1, action.cooldownTicks()) * TICK_NANOS;
        uses.put(action.type(), new Use(send.getAsInt(), readyNanos));
        return true;
    }

    private int sendAim(ActionDefinition action, Point at, int z) {
        long nowNanos = clockNanos.getAsLong();
        prediction.show(nowNanos);
        Point from = prediction.motion().centre();
        double share = action.reachCells() * REACH_MARGIN * Point.SUBUNITS_PER_CELL / from.distanceTo(at);
        Point target = action.reachCells() > 0 && share < 1 ? from.towards(at, share) : at;
        int sequence = commands.aim(action.type(), target, z);
        RemoteActor self = actors.self();
        if (self != null && !prediction.isParalyzed()) {
            projectiles.aimed(sequence, action, from, self.z(), target, nowNanos);
        }
        return sequence;
    }
}
