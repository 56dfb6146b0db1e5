package dev.terrace.server.game;

import dev.terrace.world.TerraceException;
import java.util.List;

/** What happens when a player types a command. */
@FunctionalInterface
public interface ChatCommand {
    /**
     * Runs it. The message of a {@link TerraceException} is shown to the player.
     *
     * @param arguments split on spaces, except within double quotes
     */
    void run(Player player, List<String> arguments);
}
