package dev.terrace.server.internal.player;

import dev.terrace.world.internal.NameKeys;
import dev.terrace.world.internal.PlainText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LoggingEventBuilder;

/** The players who are logged in, by name. */
final class PlayerIndex {
    private static final Logger LOG = LoggerFactory.getLogger(Players.class);

    private final Map<String, OnlinePlayer> byName = new LinkedHashMap<>();
    private final Map<String, OnlinePlayer> byKey = new HashMap<>();
    private final Set<String> ambiguousKeys = new HashSet<>();
    private @Nullable List<OnlinePlayer> all;

    /** A snapshot, in the order in which they joined. */
    List<OnlinePlayer> all() {
        if (all == null) {
            all = List.copyOf(byName.values());
        }
        return all;
    }

    @Nullable
    OnlinePlayer named(String name) {
        return byName.get(name);
    }

    @Nullable
    OnlinePlayer namedInAnyCase(String name) {
        OnlinePlayer exact = named(name);
        if (exact != null) {
            return exact;
        }
        String key = NameKeys.of(name);
        return ambiguousKeys.contains(key) ? null : byKey.get(key);
    }

    /** Notes that another spelling of this name is another player, who must not be taken for this one. */
    void requireExactSpelling(String name) {
        ambiguousKeys.add(NameKeys.of(name));
    }

    void add(OnlinePlayer player) {
        byKey.put(NameKeys.of(player.name()), player);
        byName.put(player.name(), player);
        all = null;
        logOf(player).log("{} joined from {}", player.name(), player.peer().address());
    }

    void remove(OnlinePlayer player) {
        byName.remove(player.name());
        byKey.remove(NameKeys.of(player.name()), player);
        all = null;
        logLeaving(player, Objects.requireNonNullElse(player.peer().endReason(), "it goes on to another server"));
    }

    static void logLeaving(OnlinePlayer player, String reason) {
        logOf(player).log("{} left from {}: {}", player.name(), player.peer().address(), PlainText.of(reason));
    }

    /** A player in the server's own process has no address, and its logins are not worth a line in the log. */
    private static LoggingEventBuilder logOf(OnlinePlayer player) {
        return player.peer().address().isEmpty() ? LOG.atDebug() : LOG.atInfo();
    }
}
