package dev.terrace.server.internal.game;

import dev.terrace.server.game.Actor;
import dev.terrace.server.game.ChatCommand;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.CellPos;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The commands that every world has. A game can replace any. */
final class AdminCommands {
    private static final String SOURCE = "admin";

    /** It stands for the admin, except in {@code /kick}. A player of that name is also reached as {@code ME}. */
    private static final String SELF = "me";

    /**
     * Who gave a command, and where its answer goes.
     *
     * @param laterListener takes what can be said only in a later tick
     */
    record Admin(String name, Consumer<String> listener, Consumer<String> laterListener) {
        void tell(String text) {
            listener.accept(text);
        }
    }

    private record Entry(String usage, BiConsumer<Admin, List<String>> action) {
        String name() {
            return usage.replaceFirst(" .*", "");
        }
    }

    private final GameWorld world;
    private final List<Entry> entries = List.of(
            new Entry("/who", this::who),
            new Entry("/fly PLAYER on|off|SECONDS", this::fly),
            new Entry("/admit PLAYER LEVEL on|off", this::admit),
            new Entry("/teleport PLAYER X Y LEVEL [MAP]", this::teleport),
            new Entry("/why OBSERVER ACTOR", this::why),
            new Entry("/kick PLAYER [REASON]", this::kick));

    AdminCommands(GameWorld world) {
        this.world = world;
    }

    /** Adds each to the chat. {@code runner} is given a command's name, and makes what runs it. */
    void register(Function<String, ChatCommand> runner) {
        entries.forEach(entry -> world.addCommand(entry.usage(), UserRole.ADMIN, runner.apply(entry.name())));
    }

    /** The player that a command is about, or null if it is about all. */
    static @Nullable String subjectOf(String admin, String command, List<String> words) {
        if (command.equals("/who") || words.isEmpty()) {
            return null;
        }
        return words.get(0).equals(SELF) && !command.equals("/kick") ? admin : words.get(0);
    }

    static String absenceOf(String name) {
        return "nobody named " + name + " is online";
    }

    void run(Admin admin, String command, List<String> words) {
        try {
            entries.stream()
                    .filter(entry -> entry.name().equals(command))
                    .forEach(entry -> entry.action().accept(admin, words));
        } catch (TerraceException e) {
            admin.tell(String.valueOf(e.getMessage()));
        }
    }

    private void who(Admin admin, List<String> words) {
        world.players()
                .forEach(player -> admin.tell(player.name() + ": " + player.position() + " on "
                        + player.map().name()));
    }

    private void fly(Admin admin, List<String> words) {
        Player player = player(admin, words.get(0));
        switch (words.get(1)) {
            case "on" -> player.grantFlight(SOURCE);
            case "off" -> stateOf(player).flightSources().keySet().forEach(player::revokeFlight);
            default -> {
                int seconds = WorldLimits.checkRange(
                        "SECONDS", number(words.get(1)), 1, Integer.MAX_VALUE / ServerLimits.TICKS_PER_SECOND);
                player.grantFlight(SOURCE, seconds * ServerLimits.TICKS_PER_SECOND);
            }
        }
        admin.tell("Flight for " + player.name() + ": " + words.get(1) + ".");
    }

    private void admit(Admin admin, List<String> words) {
        Player player = player(admin, words.get(0));
        if (!List.of("on", "off").contains(words.get(2))) {
            throw new TerraceException("'" + words.get(2) + "' is neither on nor off");
        }
        player.setAdmitted(number(words.get(1)), words.get(2).equals("on"));
        admin.tell("Admission of " + player.name() + " to level " + words.get(1) + ": " + words.get(2) + ".");
    }

    private void teleport(Admin admin, List<String> words) {
        Player player = player(admin, words.get(0));
        CellPos to = new CellPos(number(words.get(1)), number(words.get(2)), number(words.get(3)));
        GameMap map = words.size() > 4 ? world.map(words.get(4)) : player.map();
        Level level = map.definition().level(to.z());
        if (level == null) {
            throw new TerraceException("map " + map.name() + " has no level " + to.z());
        }
        if (level.policy().admittedOnly()
                && !stateOf(player).admissions().contains(new ActorState.Admission(map.name(), to.z()))) {
            throw new TerraceException(
                    "level " + to.z() + " of map " + map.name() + " is private, and has not admitted " + player.name());
        }
        player.teleport(map, to);
        if (map.runsHere()) {
            world.after(1, () -> reportArrival(admin, (ActorHandle) player, map.name(), to));
        } else {
            admin.tell(player.name() + " is on the way to map " + map.name() + ".");
        }
    }

    /** An actor that cannot be where it was sent settles somewhere else, which is known only once it is placed. */
    private void reportArrival(Admin admin, ActorHandle player, String map, CellPos goal) {
        SimActor body = player.body();
        if (player.isGone()) {
            return;
        }
        if (body == null || !body.isPlaced()) {
            world.after(1, () -> reportArrival(admin, player, map, goal));
            return;
        }
        boolean arrived = body.position().equals(goal) && player.mapName().equals(map);
        admin.laterListener()
                .accept(player.name() + (arrived ? "" : " cannot stand at " + goal + ", and") + " is at "
                        + body.position() + " on " + player.mapName() + ".");
    }

    private static ActorState stateOf(Player player) {
        return ((ActorHandle) player).actor().stateAfterChanges();
    }

    private void why(Admin admin, List<String> words) {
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

    private void kick(Admin admin, List<String> words) {
        String reason = String.join(" ", words.subList(1, words.size()));
        online(words.get(0)).kick(reason.isEmpty() ? "an admin sent you away" : reason);
    }

    private Player player(Admin admin, String word) {
        return online(word.equals(SELF) ? admin.name() : word);
    }

    private Player online(String name) {
        Player player = world.player(name);
        if (player == null) {
            throw new TerraceException(absenceOf(name));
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
