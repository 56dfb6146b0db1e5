package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.Projectile;
import dev.terrace.server.game.RayHit;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.Impact;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.command.Subject;
import org.jspecify.annotations.Nullable;

/** Takes a game's rays and projectiles to a map's simulation, and turns what they strike into the game's handles. */
record MapShots(RunningMap map, ActorRegistry registry) {
    ProjectileHandle launch(GameMap handle, Shot shot, @Nullable Actor owner) {
        ProjectileHandle projectile = new ProjectileHandle(handle, shot, owner);
        int aimSequence =
                owner instanceof PlayerHandle player ? player.online().actions().runningSequence() : 0;
        if (owner instanceof NpcHandle npc) {
            // The simulation passes and hides a shot by its owner's body, which one that was just spawned does not have
            // yet.
            npc.wakeIfHere();
        }
        Integer ownerId = owner == null ? null : ((ActorHandle) owner).actor().bodyId();
        map.submit(new SimInput.Launch(map.running().projectiles().add(projectile, aimSequence), shot, ownerId));
        return projectile;
    }

    @Nullable
    RayHit raycast(Ray ray, @Nullable Actor owner, boolean strikesActors) {
        WorldLimits.checkRange("the ray's length in cells", ray.lengthCells(), 0, WorldLimits.MAX_RANGE_CELLS);
        ProjectileHandle.checkLevels(map.definition(), ray);
        SimActor body = owner == null
                ? null
                : map.simulation().actor(((ActorHandle) owner).actor().bodyId());
        Impact impact = map.simulation().raycast(ray, body, strikesActors);
        return impact == null ? null : hitOf(impact);
    }

    /** The event for a projectile's end, or null if the game does not know that projectile. */
    GameEvent.@Nullable Hit ended(SimEvent.ProjectileEnded event) {
        Projectile projectile = map.running().projectiles().remove(event.projectileId());
        return projectile == null ? null : new GameEvent.Hit(projectile, hitOf(event.impact()));
    }

    /** A subject that the game has removed meanwhile, perhaps for an earlier hit of this tick, is left out. */
    private RayHit hitOf(Impact impact) {
        ActorHandle actor = impact.subject() instanceof Subject.Actor struck ? registry.get(struck.id()) : null;
        return new RayHit(
                impact.point(),
                impact.z(),
                actor == null || actor.isGone() ? null : actor,
                impact.subject() instanceof Subject.Thing thing ? map.objects().get(thing.objectId()) : null);
    }
}
