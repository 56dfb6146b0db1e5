package dev.terrace.scenario.internal;

import dev.terrace.server.game.Game;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.UserRole;
import dev.terrace.world.internal.NameKeys;
import java.util.HashMap;
import java.util.Map;

/** Lets the players to whom a scenario has given a role log in with it, and without a password. */
final class ScenarioRoles implements Game {
    private final Map<String, UserRole> roles = new HashMap<>();

    void put(String player, UserRole role) {
        roles.put(NameKeys.of(player), role);
    }

    @Override
    public void start(GameWorld world) {
        world.setAuthenticator((name, password) -> roles.get(NameKeys.of(name)));
    }
}
