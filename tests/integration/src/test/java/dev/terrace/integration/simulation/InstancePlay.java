package dev.terrace.integration.simulation;

import static dev.terrace.integration.simulation.Violation.Promise.DURABILITY;
import static dev.terrace.integration.simulation.Violation.Promise.RULES;

import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.MapCell;
import dev.terrace.server.game.NpcKind;
import dev.terrace.server.game.Player;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.map.Role;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The game opens and closes copies of the castle, and litters in them. A copy stays the edition that it was opened as, the
 * game hears once of its end, and none of it reaches the disk.
 */
final class InstancePlay extends FeaturePlay {
    static final List<String> NAMES = List.of("copy-a", "copy-b");
    static final String OPENED = "instances opened";

    private static final String LITTER = "litter";

    private final Map<GameMap, Integer> editions = new LinkedHashMap<>();

    InstancePlay(PlayContext context) {
        super(context);
    }

    @Override
    public void start(GameWorld world) {
        editions.clear();
        world.on(
                GameEvent.InstanceClosed.class,
                closed -> RULES.require(
                        editions.remove(closed.instance()) != null, "%s has closed twice", closed.instance()));
    }

    @Override
    void act() {
        if (!oneIn(15)) {
            return;
        }
        String name = pick(NAMES);
        GameMap open = context.game().findMap(name);
        if (open == null && context.castleTakesChanges()) {
            GameMap copy = context.game().openInstance(context.castle(), name);
            editions.put(copy, Castle.editionOf(context.castle().definition()));
            copy.edit(new Edit.PutObject(MapObject.inCell(copy.newObjectId(), Castle.SPAWN, 0, null, new Role.Scenery())
                    .withName(LITTER)));
            copy.spawnSaved(NpcKind.of(LITTER, "rat"), Castle.placeOn(0, random));
            context.count(OPENED);
        } else if (open != null && oneIn(3)) {
            context.game().dropInstance(open);
        }
    }

    @Override
    void act(Walker walker, Player player) {
        if (!editions.isEmpty() && oneIn(50)) {
            context.teleport(player, pick(List.copyOf(editions.keySet())), Castle.placeOn(0, random));
        }
    }

    @Override
    void check() {
        editions.forEach((copy, edition) -> {
            RULES.require(copy.exists(), "%s has closed unheard", copy);
            MapCell cell = copy.cell(Castle.SPAWN);
            RULES.require(
                    cell == null || cell.tiles().containsValue(Castle.floorOf(edition)),
                    "%s no longer has the floor that it was opened with",
                    copy);
        });
    }

    @Override
    void audit(WorldStore disk) {
        DURABILITY.require(
                Collections.disjoint(disk.mapNames(), NAMES)
                        && disk.map(Castle.NAME).objects().stream()
                                .noneMatch(object -> object.name().equals(LITTER))
                        && disk.npcs(Castle.NAME).stream()
                                .noneMatch(npc -> npc.state().name().equals(LITTER)),
                "a part of an instance is saved");
    }
}
