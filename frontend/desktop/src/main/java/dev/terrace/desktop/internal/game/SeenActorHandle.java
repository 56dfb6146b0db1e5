package dev.terrace.desktop.internal.game;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.desktop.game.SeenActor;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.space.Point;
import java.util.function.LongSupplier;

/** An actor as a game sees it. */
final class SeenActorHandle implements SeenActor {
    private final GameClient client;
    private final LongSupplier frameNanos;
    private RemoteActor actor;

    SeenActorHandle(GameClient client, RemoteActor actor, LongSupplier frameNanos) {
        this.frameNanos = frameNanos;
        this.client = client;
        this.actor = actor;
    }

    /**
     * The client's current object for this actor. The client replaces the player's on each map and after each
     * reconnection, while this handle stays the same.
     */
    RemoteActor actor() {
        RemoteActor self = client.actors().self();
        if (self != null && self.id() == actor.id()) {
            actor = self;
        }
        return actor;
    }

    @Override
    public String name() {
        return actor().name();
    }

    @Override
    public String appearance() {
        return actor().appearance();
    }

    @Override
    public String team() {
        return actor().profile().team();
    }

    @Override
    public CellPos position() {
        return actor().position();
    }

    @Override
    public Point centre() {
        RemoteActor now = actor();
        long nowNanos = frameNanos.getAsLong();
        double half = now.sizeCells() / 2.0;
        return SceneView.pointOf(
                now.x() + half + now.offsetXCells(nowNanos), now.y() + half + now.offsetYCells(nowNanos));
    }

    @Override
    public Direction facing() {
        return actor().facing();
    }

    @Override
    public boolean isMoving() {
        return actor().isMoving(frameNanos.getAsLong());
    }

    @Override
    public boolean isFlying() {
        return actor().flying();
    }

    @Override
    public boolean isInSight() {
        return actor().equals(client.actors().get(actor.id()));
    }

    @Override
    public <T> T get(DataKey<T> key) {
        return actor.id() == Protocol.OWN_ACTOR_ID
                ? client.player().get(key)
                : key.read(actor.profile().data());
    }

    @Override
    public String toString() {
        return name() + " at " + position();
    }
}
