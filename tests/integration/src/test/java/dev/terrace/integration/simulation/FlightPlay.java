package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.CONVERGENCE;
import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.MapCell;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;

/** The game lends wings for a time. Nobody flies beyond it, whatever comes between, and nobody else hangs in the air. */
final class FlightPlay extends FeaturePlay {
    private static final String WINGS = "wings";

    /** The game's own record of when a player's wings end, which is committed with the grant. */
    private static final DataKey<Long> END_TICK = new DataKey<>("wings_end", Long.class, 0L, Audience.NOBODY);

    FlightPlay(PlayContext context) {
        super(context);
    }

    @Override
    public void start(GameWorld world) {
        world.on(GameEvent.Fell.class, fell -> context.count("falls"));
    }

    @Override
    void act(Walker walker, Player player) {
        long now = context.game().clockTicks();
        int dice = random.nextInt(80);
        if (dice < 3) {
            int ticks = random.nextInt(5, 120);
            player.grantFlight(WINGS, ticks);
            player.set(END_TICK, now + ticks);
            context.count("grants of flight");
        } else if (dice == 3) {
            player.revokeFlight(WINGS);
            player.set(END_TICK, now);
        } else if (dice < 12) {
            walker.client().movement().ascend();
        } else if (dice < 15) {
            walker.client().movement().descend();
        }
    }

    @Override
    void check() {
        GameWorld game = context.game();
        for (RunningMap map : context.stepped.server().maps().all()) {
            PlayContext.bodiesOn(map).filter(SimActor::isPlayer).forEach(body -> {
                Player player = game.player(body.name());
                if (player == null) {
                    return;
                }
                long ticksLeft = player.get(END_TICK) - game.clockTicks();
                RULES.require(!body.flying() || ticksLeft >= 0, "%s flies after its wings have ended", body.name());
                RULES.require(body.canFly() || ticksLeft <= 0, "%s has lost its wings early", body.name());
                MapCell cell = game.map(map.name()).cell(body.position());
                RULES.require(body.flying() || cell == null || cell.floor(), "%s stands on air", body.name());
            });
        }
    }

    @Override
    void checkAtRest() {
        for (Walker walker : context.walkers) {
            CONVERGENCE.requireEqual(
                    walker.session.self().flying(),
                    context.game().player(walker.name).isFlying(),
                    "whether " + walker.name + " flies");
        }
    }

    @Override
    boolean calmDown() {
        long now = context.game().clockTicks();
        boolean calm = true;
        for (Player player : context.game().players()) {
            long endTick = player.get(END_TICK);
            // Wings that ended during the checks would leave the clients a step behind.
            if (endTick > now && endTick < now + Simulation.MAX_CALMING_TICKS && !context.isHeld()) {
                player.grantFlight(WINGS, 2 * Simulation.MAX_CALMING_TICKS);
                player.set(END_TICK, now + 2 * Simulation.MAX_CALMING_TICKS);
                calm = false;
            }
        }
        return calm;
    }
}
