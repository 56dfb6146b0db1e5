package dev.terrace.server.internal.player;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The players who are in, by name and by actor. */
final class Present {
    private static final Logger LOG = LoggerFactory.getLogger(Players.class);

    private final Map<String, OnlinePlayer> byName = new LinkedHashMap<>();
    private final Collection<OnlinePlayer> all = Collections.unmodifiableCollection(byName.values());
    private final Int2ObjectOpenHashMap<OnlinePlayer> byActorId = new Int2ObjectOpenHashMap<>();

    /** In the order in which they joined. */
    Collection<OnlinePlayer> all() {
        return all;
    }

    @Nullable
    OnlinePlayer named(String name) {
        return byName.get(name);
    }

    @Nullable
    OnlinePlayer withActor(int actorId) {
        return byActorId.get(actorId);
    }

    void add(OnlinePlayer player) {
        byName.put(player.name(), player);
        byActorId.put(player.actorId(), player);
        LOG.debug("{} joined", player.name());
    }

    void remove(OnlinePlayer player) {
        byName.remove(player.name());
        byActorId.remove(player.actorId());
        LOG.debug("{} left: {}", player.name(), player.peer().endReason());
    }
}
