package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;
import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.internal.actor.ActorState;

/** The game admits players to the castle's private level, and takes that back. Nobody else is ever in it. */
final class VaultPlay extends FeaturePlay {
    /** The game's own record of the admission, which is committed with it. */
    private static final DataKey<Boolean> ADMITTED = new DataKey<>("admitted", Boolean.class, false, Audience.NOBODY);

    VaultPlay(PlayContext context) {
        super(context);
    }

    @Override
    public void start(GameWorld world) {
        world.on(GameEvent.EnteredLevel.class, entered -> {
            if (entered.z() == Castle.VAULT_Z) {
                context.count("visits to the vault");
            }
        });
    }

    @Override
    void act(Walker walker, Player player) {
        if (!oneIn(40)) {
            return;
        }
        // An admission to the castle must not hold for its instances.
        GameMap map = context.game().map(pick(context.castles()).name());
        context.teleport(player, map, Castle.placeOn(Castle.VAULT_Z, random));
        if (!map.isInstance() && !walker.name.equals(Walker.OUTSIDER) && !oneIn(4)) {
            boolean admitted = !oneIn(3);
            player.setAdmitted(Castle.VAULT_Z, admitted);
            player.set(ADMITTED, admitted);
        }
    }

    @Override
    void check() {
        for (RunningMap map : context.castles()) {
            PlayContext.bodiesOn(map).filter(body -> body.z() == Castle.VAULT_Z).forEach(body -> {
                Player player = context.game().player(body.name());
                RULES.require(
                        player != null && player.get(ADMITTED) && map.name().equals(Castle.NAME),
                        "%s is in the vault of %s without admission",
                        body.name(),
                        map.name());
            });
        }
    }

    @Override
    void audit(WorldStore disk) {
        for (Walker walker : context.walkers) {
            ActorState saved = disk.player(walker.name);
            if (saved != null) {
                DURABILITY.requireEqual(
                        saved.admissions().contains(new ActorState.Admission(Castle.NAME, Castle.VAULT_Z)),
                        ADMITTED.read(saved.profile().data()),
                        walker.name + "'s saved admission");
            }
        }
    }
}
