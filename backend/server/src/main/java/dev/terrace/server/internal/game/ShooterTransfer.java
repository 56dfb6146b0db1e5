package dev.terrace.server.internal.game;

import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.server.internal.cluster.MapRequest;
import dev.terrace.store.internal.SavedNpc;

/** Takes the owner of a projectile to the server on whose map that flies. */
final class ShooterTransfer {
    private ShooterTransfer() {}

    static MapRequest.Shooter describe(ActorHandle owner) {
        return new MapRequest.Shooter(
                owner.id(),
                owner.actor().stateAfterChanges(),
                owner.sizeCells(),
                owner instanceof Player player ? player.role() : null);
    }

    /** The owner itself if it is awake here, and otherwise an actor that is gone, and is as the owner was. */
    static ActorHandle find(MapRequest.Shooter owner, HandleContext context) {
        return context.registry().active().stream()
                .filter(actor -> actor.id().equals(owner.id()))
                .findFirst()
                .orElseGet(() -> standInFor(owner, context));
    }

    private static ActorHandle standInFor(MapRequest.Shooter owner, HandleContext context) {
        UserRole role = owner.role();
        ActorHandle standIn = role == null
                ? new NpcHandle(new SavedNpc(owner.id(), owner.state(), owner.sizeCells()), context)
                : new AbsentPlayer(
                        new ServerActor(owner.id(), context.maps().newActorId(), owner.state(), () -> {}),
                        role,
                        context);
        standIn.actor().markGone();
        return standIn;
    }
}
