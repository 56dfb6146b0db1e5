package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.map.Role;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Players step into portals, some of which are shut or lead nowhere. A player has one body, changes maps only where the
 * game or a portal sends it, and is heard to leave each level that it was heard to enter.
 */
final class PortalPlay extends FeaturePlay {
    /** Where the portals of each map lead, apart from those within it. */
    private static final Map<String, Set<String>> EXITS = Map.of(
            Town.TOWN, Set.of(Town.ROAD),
            Town.ROAD, Set.of(Town.TOWN),
            Castle.NAME, Set.of(Town.ROAD, InstancePlay.NAMES.get(0)));

    /** These are by the player's name, and hold for one login. */
    private final Map<String, GameMap> lastMaps = new HashMap<>();

    private final Map<String, Set<String>> destinations = new HashMap<>();
    private final Set<String> onALevel = new HashSet<>();

    PortalPlay(PlayContext context) {
        super(context);
        context.onTeleport((player, map) -> destinations
                .computeIfAbsent(player.name(), name -> new HashSet<>())
                .add(map));
    }

    @Override
    public void start(GameWorld world) {
        lastMaps.clear();
        destinations.clear();
        onALevel.clear();
        world.on(GameEvent.EnteredLevel.class, entered -> {
            if (entered.actor() instanceof Player player) {
                RULES.require(onALevel.add(player.name()), "%s has entered a second level", player.name());
                arrive(player);
            }
        });
        world.on(
                GameEvent.LeftLevel.class,
                left -> RULES.require(
                        !(left.actor() instanceof Player player) || onALevel.remove(player.name()),
                        "%s has left a level twice",
                        left.actor().name()));
        world.on(GameEvent.Left.class, left -> {
            String name = left.player().name();
            RULES.require(!onALevel.contains(name), "%s has logged out without leaving its level", name);
            lastMaps.remove(name);
            destinations.remove(name);
        });
    }

    @Override
    void act(Walker walker, Player player) {
        List<CellPos> portals = player.map().objects().stream()
                .filter(object -> object.role() instanceof Role.Portal)
                .map(portal -> portal.placement().anchor().cell(0))
                .toList();
        if (portals.contains(player.position().step(Direction.W)) && oneIn(2)) {
            walker.client().commands().step(Direction.W, StopRule.NONE);
        } else if (oneIn(30)) {
            context.teleport(player, player.map(), pick(portals).step(Direction.E));
        }
    }

    @Override
    void check() {
        Set<String> embodied = new HashSet<>();
        context.stepped.server().maps().all().stream()
                .flatMap(PlayContext::bodiesOn)
                .filter(SimActor::isPlayer)
                .forEach(body -> RULES.require(embodied.add(body.name()), "%s has two bodies", body.name()));
    }

    private void arrive(Player player) {
        GameMap from = lastMaps.put(player.name(), player.map());
        String to = player.map().name();
        if (from == null || from.name().equals(to)) {
            return;
        }
        Set<String> sentTo = destinations.computeIfAbsent(player.name(), name -> new HashSet<>());
        // An instance that closes sends on those who are in it or bound for it.
        boolean sentHome = to.equals(Town.TOWN)
                && (EXITS.get(from.isInstance() ? Castle.NAME : from.name()).contains(InstancePlay.NAMES.get(0))
                        || !Collections.disjoint(sentTo, InstancePlay.NAMES))
                && context.counts().containsKey(InstancePlay.OPENED);
        if (!sentTo.remove(to) && !sentHome) {
            RULES.require(
                    EXITS.get(from.isInstance() ? Castle.NAME : from.name()).contains(to),
                    "%s has come from %s to %s, where no portal leads",
                    player.name(),
                    from.name(),
                    to);
            context.count("trips by portal");
        }
    }
}
