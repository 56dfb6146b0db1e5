package dev.terrace.integration;

import dev.terrace.scenario.internal.Scenario;
import dev.terrace.scenario.internal.ScenarioWorld;
import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;
import dev.terrace.world.internal.MemoryMap;
import dev.terrace.world.map.Movement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game in which an aim launches an arrow from the player, and which notes what it hears of. */
final class Archery implements Game {
    static final ActionType SHOOT = new ActionType("shoot");
    static final ActionDefinition BOW =
            ActionDefinition.of(SHOOT, "Shoot").asAimed().withReachCells(12).withCooldownTicks(5);
    static final double CELLS_PER_SECOND = 10;

    final List<GameEvent.Aimed> aims = new ArrayList<>();
    final List<GameEvent.Hit> hits = new ArrayList<>();
    boolean hasArrows = true;
    ActionDefinition offered = BOW;

    @Override
    public void start(GameWorld world) {
        world.addAction(offered);
        world.on(GameEvent.Hit.class, hits::add);
        world.on(GameEvent.Aimed.class, aim -> {
            aims.add(aim);
            Player archer = aim.player();
            if (hasArrows) {
                Ray ray = Ray.of(archer.centre(), aim.at(), archer.position().z());
                archer.map()
                        .launch(Shot.of(ray.withToZ(aim.z()), CELLS_PER_SECOND).withSprite("arrow"), archer);
            }
        });
    }

    /** A world of this game, on a drawn map. */
    ScenarioWorld in(Path folder, String drawing, Movement movement) {
        MemoryMap map = Scenario.parse("archery", drawing).map();
        map.finish(map.definition().withMovement(movement), List.of());
        return new ScenarioWorld(Fields.folder(folder, map), this);
    }
}
