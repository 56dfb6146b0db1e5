package dev.terrace.play.internal.input;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellBox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses what the player's actions are aimed at. The server checks each choice. */
public final class Targeting {
    private final GameClient client;
    private final MessageLog messages;

    /**
     * The order in which Tab visits actors. It is kept for a whole round, since sorting by distance while actors move
     * would skip some.
     */
    private final List<RemoteActor> round = new ArrayList<>();

    private @Nullable RemoteActor asked;

    Targeting(GameClient client, MessageLog messages) {
        this.client = client;
        this.messages = messages;
    }

    /** The selected actor, or null. Selecting the player itself clears the selection. */
    public @Nullable RemoteActor target() {
        RemoteActor target = client.player().target();
        return target == null || target.id() == Protocol.OWN_ACTOR_ID ? null : target;
    }

    void select(RemoteActor actor) {
        asked = actor;
        client.commands().act(ActionType.TARGET, actor);
    }

    /** Selects the next actor in sight, on any level and nearest first, or the previous one if {@code way} is -1. */
    void cycle(RemoteActor self, int way) {
        List<RemoteActor> others = othersByDistance(self);
        if (others.isEmpty()) {
            messages.refuse("Nobody is in sight.");
            return;
        }
        RemoteActor current = client.commands().unanswered() > 0 ? asked : target();
        if (!others.contains(current)) {
            round.clear();
        }
        round.retainAll(new HashSet<>(others));
        others.removeAll(new HashSet<>(round));
        round.addAll(others);
        int index = round.indexOf(current);
        select(round.get(index < 0 ? 0 : Math.floorMod(index + way, round.size())));
    }

    /** Performs an action on the actor or object that suits it best. */
    void interact(RemoteActor self, ActionType action) {
        MapObject object = nearestObject(self);
        RemoteActor actor = likeliestActor(self);
        if (object != null && (prefersObjects(action) || (actor == null && action.equals(ActionType.EXAMINE)))) {
            client.commands().act(action, object);
        } else if (actor != null) {
            client.commands().act(action, actor);
        } else {
            messages.refuse(action.equals(ActionType.TALK) ? "Nobody is within reach." : "Nothing is within reach.");
        }
    }

    /**
     * Uses one of the game's actions that is not aimed: on the actor under the mouse, the target, the nearest actor within
     * its reach, or an object beside the player. One that needs no subject is given only an actor that the player touches.
     */
    void use(ActionDefinition action, RemoteActor self, @Nullable RemoteActor pointedAt) {
        RemoteActor actor = pointedAt != null ? pointedAt : likeliestActor(self);
        if (!action.needsSubject()) {
            if (actor != null && actor.z() == self.z() && isInReach(self, cellsOf(actor))) {
                client.actions().use(action, actor);
            } else {
                client.actions().use(action);
            }
            return;
        }
        MapObject object = nearestObject(self);
        if (actor == null) {
            actor = othersByDistance(self).stream()
                    .filter(other -> Math.hypot(other.x() - self.x(), other.y() - self.y()) <= action.reachCells())
                    .findFirst()
                    .orElse(null);
        }
        if (object != null && (actor == null || prefersObjects(action.type()))) {
            client.actions().use(action, object);
        } else if (actor != null) {
            client.actions().use(action, actor);
        } else {
            messages.refuse("Nothing is within reach.");
        }
    }

    /** The object in a cell, or null. */
    @Nullable
    MapObject objectAt(int x, int y, int z) {
        return objects(z)
                .filter(object -> object.placement().cells().contains(x, y))
                .findFirst()
                .orElse(null);
    }

    static boolean isInReach(RemoteActor self, CellBox cells) {
        int size = self.sizeCells();
        return cells.intersects(new CellBox(self.x() - 1, self.y() - 1, self.x() + size, self.y() + size));
    }

    /** The target, or if there is none an actor within reach. */
    private @Nullable RemoteActor likeliestActor(RemoteActor self) {
        RemoteActor target = target();
        if (target != null) {
            return target;
        }
        return othersByDistance(self).stream()
                .filter(other -> other.z() == self.z() && isInReach(self, cellsOf(other)))
                .min(Comparator.comparing(other -> !isFaced(self, cellsOf(other))))
                .orElse(null);
    }

    private @Nullable MapObject nearestObject(RemoteActor self) {
        return objects(self.z())
                .filter(object -> isInReach(self, object.placement().cells()))
                .min(Comparator.comparing(
                        object -> !isFaced(self, object.placement().cells())))
                .orElse(null);
    }

    private Stream<MapObject> objects(int z) {
        return client.map().objects().all().stream()
                .filter(object -> object.placement().z() == z && object.visible())
                .filter(object -> object.tile() != null || object.role() instanceof Role.Door);
    }

    private List<RemoteActor> othersByDistance(RemoteActor self) {
        return client.actors().all().stream()
                .filter(other -> !other.equals(self))
                .sorted(Comparator.comparingDouble(other ->
                        Math.hypot(Math.hypot(other.x() - self.x(), other.y() - self.y()), other.z() - self.z())))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static boolean prefersObjects(ActionType action) {
        return action.equals(ActionType.USE) || action.equals(ActionType.PICK_UP);
    }

    private static boolean isFaced(RemoteActor self, CellBox cells) {
        return cells.contains(
                self.x() + self.facing().dx(), self.y() + self.facing().dy());
    }

    private static CellBox cellsOf(RemoteActor actor) {
        int last = actor.sizeCells() - 1;
        return new CellBox(actor.x(), actor.y(), actor.x() + last, actor.y() + last);
    }
}
