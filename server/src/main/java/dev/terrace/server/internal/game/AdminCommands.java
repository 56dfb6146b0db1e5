package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import java.util.List;

/** The commands that every world has. They use only the game API, so a game can replace any. */
final class AdminCommands {
    private static final String SOURCE = "admin";

    private final GameWorld world;

    private AdminCommands(GameWorld world) {
        this.world = world;
    }

    static void addTo(GameWorld world) {
        AdminCommands commands = new AdminCommands(world);
        world.addCommand("/who", UserRole.ADMIN, commands::who);
        world.addCommand("/fly PLAYER on|off|SECONDS", UserRole.ADMIN, commands::fly);
        world.addCommand("/admit PLAYER LEVEL on|off", UserRole.ADMIN, commands::admit);
        world.addCommand("/teleport PLAYER X Y LEVEL [MAP]", UserRole.ADMIN, commands::teleport);
        world.addCommand("/why OBSERVER ACTOR", UserRole.ADMIN, commands::why);
        world.addCommand("/kick PLAYER [REASON]", UserRole.ADMIN, commands::kick);
    }

    private void who(Player admin, List<String> words) {
        world.players()
                .forEach(player -> admin.tell(player.name() + ": " + player.position() + " on "
                        + player.map().name()));
    }

    private void fly(Player admin, List<String> words) {
        Player player = player(admin, words.get(0));
        switch (words.get(1)) {
            case "on" -> player.grantFlight(SOURCE);
            case "off" -> player.revokeFlight(SOURCE);
            default -> {
                int seconds = WorldLimits.checkRange(
                        "SECONDS", number(words.get(1)), 1, Integer.MAX_VALUE / ServerLimits.TICKS_PER_SECOND);
                player.grantFlight(SOURCE, seconds * ServerLimits.TICKS_PER_SECOND);
            }
        }
        admin.tell("Flight for " + player.name() + ": " + words.get(1) + ".");
    }

    private void admit(Player admin, List<String> words) {
        Player player = player(admin, words.get(0));
        if (!List.of("on", "off").contains(words.get(2))) {
            throw new TerraceException("'" + words.get(2) + "' is neither on nor off");
        }
        player.setAdmitted(number(words.get(1)), words.get(2).equals("on"));
        admin.tell("Admission of " + player.name() + " to level " + words.get(1) + ": " + words.get(2) + ".");
    }

    private void teleport(Player admin, List<String> words) {
        Player player = player(admin, words.get(0));
        CellPos to = new CellPos(number(words.get(1)), number(words.get(2)), number(words.get(3)));
        if (words.size() > 4) {
            player.teleport(world.map(words.get(4)), to);
        } else {
            player.teleport(to);
        }
    }

    private void why(Player admin, List<String> words) {
        Player observer = player(admin, words.get(0));
        String name = words.get(1);
        Actor other = observer.map().actors().stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElseGet(() -> player(admin, name));
        String reason = world.whyHidden(observer, other);
        admin.tell(observer.name()
                + (reason == null ? " sees " + other.name() + "." : " does not see " + other.name() + ". " + reason));
    }

    private void kick(Player admin, List<String> words) {
        String reason = String.join(" ", words.subList(1, words.size()));
        player(admin, words.get(0)).kick(reason.isEmpty() ? "an admin sent you away" : reason);
    }

    private Player player(Player admin, String name) {
        Player player = name.equals("me") ? admin : world.player(name);
        if (player == null) {
            throw new TerraceException("nobody named " + name + " is online");
        }
        return player;
    }

    private static int number(String word) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException e) {
            throw new TerraceException("'" + word + "' is not a whole number", e);
        }
    }
}
