package dev.terrace.server.internal.game;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.server.game.ChatCommand;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.Player;
import dev.terrace.server.game.Registration;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.game.Veto;
import dev.terrace.server.internal.failure.FailureNotices;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.PlainText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Passes on what players say, and runs the commands among it. */
final class Chat {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|(\\S+)");
    private static final Pattern USAGE = Pattern.compile("(/\\p{L}[\\p{L}\\p{N}_-]*)( .*)?");

    private record Entry(String usage, UserRole leastRole, ChatCommand command) {}

    private final Listeners listeners;
    private final GameCodeRunner runner;
    private final ChatDelivery delivery;
    /** The commands by name. Of several with one name, the last that was added is in force. */
    private final Map<String, Deque<Entry>> commands = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Chat(ChatDelivery delivery, Listeners listeners, GameCodeRunner runner) {
        this.delivery = delivery;
        this.listeners = listeners;
        this.runner = runner;
        add(
                "/help",
                UserRole.PLAYER,
                (player, arguments) -> commands.keySet().stream()
                        .map(name -> find(name, player))
                        .filter(Objects::nonNull)
                        .forEach(entry -> player.tell(entry.usage())));
        add("/team TEXT", UserRole.PLAYER, (player, arguments) -> say(player, String.join(" ", arguments), true));
    }

    Registration add(String usage, UserRole leastRole, ChatCommand command) {
        Matcher parts = USAGE.matcher(usage);
        if (!parts.matches()) {
            throw new TerraceException("'" + usage + "' is not a command's usage, such as /give PLAYER ITEM");
        }
        Entry entry = new Entry(usage, leastRole, command);
        Deque<Entry> entries = commands.computeIfAbsent(parts.group(1), key -> new ArrayDeque<>());
        entries.add(entry);
        return () -> entries.remove(entry);
    }

    /** Throws a {@link TerraceException} for a line that is too long. */
    void hear(Player player, String line) {
        WorldLimits.checkRange("the length of a chat line", line.length(), 0, Protocol.MAX_CHAT_CHARS);
        String text = PlainText.of(line).strip();
        if (text.startsWith("/")) {
            run(
                    player,
                    WORD.matcher(text)
                            .results()
                            .map(word -> Objects.requireNonNullElse(word.group(1), word.group()))
                            .toList());
        } else {
            say(player, text, false);
        }
    }

    ChatDelivery delivery() {
        return delivery;
    }

    private void run(Player player, List<String> words) {
        Entry entry = find(words.get(0), player);
        if (entry == null) {
            player.tell("You have no command " + words.get(0) + ". Try /help.");
            return;
        }
        List<String> arguments = words.subList(1, words.size());
        long required = Stream.of(entry.usage().split(" ", -1))
                .skip(1)
                .takeWhile(word -> !word.startsWith("["))
                .count();
        if (arguments.size() < required) {
            player.tell("Usage: " + entry.usage());
            return;
        }
        boolean ran = runner.run("the command " + entry.usage(), () -> {
            try {
                entry.command().run(player, arguments);
            } catch (TerraceException e) {
                player.tell(String.valueOf(e.getMessage()));
            }
        });
        if (!ran) {
            player.tell(FailureNotices.COMMAND);
        }
    }

    private @Nullable Entry find(String name, Player player) {
        Deque<Entry> entries = commands.get(name);
        Entry entry = entries == null ? null : entries.peekLast();
        return entry != null && player.role().includes(entry.leastRole()) ? entry : null;
    }

    private void say(Player speaker, String text, boolean teamOnly) {
        if (text.isEmpty()) {
            return;
        }
        Veto veto = new Veto();
        String objection = (teamOnly && speaker.team().isEmpty())
                ? "You are on no team."
                : listeners.objectionTo(new GameEvent.Chatting(speaker, text, teamOnly, veto), veto);
        if (objection != null) {
            speaker.tell(objection);
            return;
        }
        delivery.say(speaker.name(), text, teamOnly ? speaker.team() : "");
    }
}
