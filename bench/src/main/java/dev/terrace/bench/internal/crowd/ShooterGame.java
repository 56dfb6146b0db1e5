package dev.terrace.bench.internal.crowd;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Audience;
import dev.terrace.world.game.DataKey;
import dev.terrace.world.game.Ray;
import dev.terrace.world.game.Shot;

/** Each player may shoot five times a second. A hit takes a point of health, which a bar and a floating number show to all. */
final class ShooterGame implements Game {
    static final ActionType SHOOT = new ActionType("shoot");
    static final int COOLDOWN_TICKS = 4;

    /** How often a player has been hit. Its health is full again after each tenth time. */
    static final DataKey<Integer> HITS = new DataKey<>("hits", Integer.class, 0, Audience.NOBODY);

    /** The same game in Lua. */
    static final String SCRIPT = """
            terrace.add_action{ name = "shoot", aimed = true, cooldown = 0.2, shot_speed = 20 }
            terrace.on("aim", function(player, _, to_x, to_y)
              local x, y = player:centre()
              player:map():launch{ x = x, y = y, to_x = to_x, to_y = to_y, speed = 20, owner = player }
            end)
            terrace.on("hit", function(_, struck)
              if struck then
                local hits = (struck:get("hits") or 0) + 1
                struck:set("hits", hits)
                struck:set_bar("health", 10 - hits % 10, 10)
                struck:float("-1")
              end
            end)
            """;

    private static final int CELLS_PER_SECOND = 20;
    private static final int HEALTH = 10;
    private static final int RED = 0xFF0000;

    @Override
    public void start(GameWorld world) {
        world.addAction(ActionDefinition.of(SHOOT, "shoot")
                .asAimed()
                .withCooldownTicks(COOLDOWN_TICKS)
                .withShotSpeedCells(CELLS_PER_SECOND));
        world.on(GameEvent.Aimed.class, aim -> {
            Player player = aim.player();
            player.map().launch(Shot.of(Ray.of(player.centre(), aim.at(), aim.z()), CELLS_PER_SECOND), player);
        });
        world.on(GameEvent.Hit.class, event -> {
            if (event.hit().actor() instanceof Player struck) {
                int hits = struck.get(HITS) + 1;
                struck.set(HITS, hits);
                struck.setBar("health", HEALTH - hits % HEALTH, HEALTH, RED);
                struck.showFloating("-1", RED);
            }
        });
    }
}
