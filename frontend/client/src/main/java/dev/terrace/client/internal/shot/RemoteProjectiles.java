package dev.terrace.client.internal.shot;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.sim.internal.motion.BodyShape;
import dev.terrace.sim.internal.shot.Sweep;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.CellFlags;
import java.util.ArrayList;
import java.util.List;

/** The projectiles that are shown: those in sight, and the player's own shots that the server has yet to confirm. Frame thread only. */
public final class RemoteProjectiles {
    private final KnownMap map;
    private final RemoteActors actors;
    private final List<RemoteProjectile> all = new ArrayList<>();

    public RemoteProjectiles(KnownMap map, RemoteActors actors) {
        this.map = map;
        this.actors = actors;
    }

    /** Do not change the list. */
    public List<RemoteProjectile> all() {
        return all;
    }

    /** Moves each to where it is in this frame. */
    public void advance(long nowNanos) {
        if (!all.isEmpty()) {
            all.removeIf(projectile -> !projectile.advance(nowNanos, sweep -> firstObstacle(sweep, projectile.z())));
        }
    }

    /** One that is beyond the limit is not shown. That many are left only when a backlog of messages is read at once. */
    void add(RemoteProjectile projectile) {
        if (all.size() < WorldLimits.MAX_PROJECTILES) {
            all.add(projectile);
        }
    }

    void remove(RemoteProjectile projectile) {
        all.remove(projectile);
    }

    void clear() {
        all.clear();
    }

    private double firstObstacle(Sweep sweep, int z) {
        Sweep.BlockedCell cell = sweep.firstSolid((x, y) -> !CellFlags.isPassable(map.flags(x, y, z)));
        double first = Math.min(
                cell == null ? Sweep.CLEAR : cell.share(),
                sweep.firstWall(map.walls().on(z)));
        for (RemoteActor actor : actors.all()) {
            if (actor.z() == z && actor.id() != Protocol.OWN_ACTOR_ID) {
                first = Math.min(first, sweep.firstTouch(new BodyShape(actor.centre(), actor.sizeCells()), 0));
            }
        }
        return first;
    }
}
