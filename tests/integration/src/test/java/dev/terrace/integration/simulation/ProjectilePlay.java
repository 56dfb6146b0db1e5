package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Projectile;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;
import java.util.HashSet;
import java.util.Set;

/**
 * Players shoot as fast as they can ask, often at the strongroom. The cooldown holds across logins and maps, no arrow gets
 * through a wall, and each ends once.
 */
final class ProjectilePlay extends FeaturePlay {
    private static final int COOLDOWN_TICKS = 30;
    private static final double CELLS_PER_SECOND = 8;
    private static final ActionType SHOOT = new ActionType("shoot");
    private static final DataKey<Long> READY_TICK = new DataKey<>("bow_ready", Long.class, 0L, Audience.NOBODY);

    private final Set<Projectile> inFlight = new HashSet<>();

    ProjectilePlay(PlayContext context) {
        super(context);
    }

    @Override
    public void start(GameWorld world) {
        inFlight.clear();
        world.addAction(
                ActionDefinition.of(SHOOT, "Shoot").asAimed().withReachCells(20).withCooldownTicks(COOLDOWN_TICKS));
        world.on(GameEvent.Aimed.class, aim -> shoot(aim, world.clockTicks()));
        world.on(GameEvent.Hit.class, this::land);
        world.on(
                GameEvent.MapImported.class,
                imported -> inFlight.removeIf(arrow -> arrow.map().equals(imported.map())));
    }

    @Override
    void act(Walker walker, Player player) {
        if (oneIn(6)) {
            CellPos at = oneIn(2) ? new CellPos(7, 7, 0) : Castle.placeOn(0, random);
            walker.client()
                    .commands()
                    .aim(
                            SHOOT,
                            Point.centreOf(at.x(), at.y()),
                            walker.session.self().z());
        }
    }

    /** Arrows vanish with a map that is closed or replaced. */
    @Override
    boolean calmDown() {
        return inFlight.stream().noneMatch(arrow -> arrow.map().exists())
                && context.walkers.stream()
                        .allMatch(walker -> walker.client().projectiles().all().isEmpty());
    }

    private void shoot(GameEvent.Aimed aim, long now) {
        Player archer = aim.player();
        RULES.require(now >= archer.get(READY_TICK), "%s has shot during its cooldown", archer.name());
        archer.set(READY_TICK, now + COOLDOWN_TICKS);
        if (!aim.at().equals(archer.centre())) {
            Ray ray = Ray.of(archer.centre(), aim.at(), archer.position().z());
            inFlight.add(archer.map().launch(Shot.of(ray, CELLS_PER_SECOND).withRangeCells(12), archer));
        }
    }

    private void land(GameEvent.Hit event) {
        RULES.require(inFlight.remove(event.projectile()), "an arrow has ended twice");
        CellPos cell = event.hit().point().cell(event.hit().z());
        GameMap map = event.projectile().map();
        boolean inStrongroom = (map.isInstance() || map.name().equals(Castle.NAME))
                && cell.z() == 0
                && Castle.STRONGROOM.contains(cell.x(), cell.y());
        RULES.require(!inStrongroom && !Town.isSecret(map.name(), cell), "an arrow has got into a sealed room");
        context.count("arrows landed");
    }
}
