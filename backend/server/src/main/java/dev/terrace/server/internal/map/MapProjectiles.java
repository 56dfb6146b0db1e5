package dev.terrace.server.internal.map;

import dev.terrace.server.game.Projectile;
import dev.terrace.sim.internal.model.ProjectileMove;
import dev.terrace.world.WorldLimits;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The projectiles of one map as the server knows them: the game's handle of each, and this tick's trails. Tick thread only. */
public final class MapProjectiles {
    /** {@code aimSequence} is the number of the owner's command that made the game launch it, or 0. */
    private record Launched(Projectile handle, int aimSequence) {}

    private final Int2ObjectOpenHashMap<Launched> inFlight = new Int2ObjectOpenHashMap<>();
    private List<ProjectileTrail> trails = List.of();
    private int lastId;

    /** Returns the id for the simulation. Throws a {@link TerraceException} if the map has too many. */
    public int add(Projectile handle, int aimSequence) {
        WorldLimits.checkRange(
                "the number of projectiles on the map", inFlight.size() + 1L, 0, WorldLimits.MAX_PROJECTILES);
        inFlight.put(++lastId, new Launched(handle, aimSequence));
        return lastId;
    }

    /** Forgets a projectile that has ended, and returns its handle. That is null if the simulation was restarted since its launch. */
    public @Nullable Projectile remove(int id) {
        Launched launched = inFlight.remove(id);
        return launched == null ? null : launched.handle();
    }

    /** In the order of their launches. */
    public List<ProjectileTrail> trails() {
        return trails;
    }

    void moved(List<ProjectileMove> moves) {
        trails = moves.isEmpty() ? List.of() : moves.stream().map(this::trailOf).toList();
    }

    void endTick() {
        trails = List.of();
    }

    void clear() {
        inFlight.clear();
    }

    private ProjectileTrail trailOf(ProjectileMove move) {
        Launched launched = inFlight.get(move.id());
        return new ProjectileTrail(move, launched == null ? 0 : launched.aimSequence());
    }
}
