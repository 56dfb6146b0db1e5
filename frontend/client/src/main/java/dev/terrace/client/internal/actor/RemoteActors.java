package dev.terrace.client.internal.actor;

import dev.terrace.protocol.internal.Protocol;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actors in sight, the player among them. Frame thread only. */
public final class RemoteActors {
    private final Int2ObjectOpenHashMap<RemoteActor> byId = new Int2ObjectOpenHashMap<>();
    private final List<RemoteActor> all = new ArrayList<>();

    /** In the order in which they came into sight. Read it by index to allocate nothing, and do not change it. */
    public List<RemoteActor> all() {
        return all;
    }

    public @Nullable RemoteActor get(int id) {
        return byId.get(id);
    }

    /** The player, or null until the server has placed it. */
    public @Nullable RemoteActor self() {
        return byId.get(Protocol.OWN_ACTOR_ID);
    }

    public @Nullable RemoteActor named(String name) {
        return all.stream()
                .filter(actor -> actor.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    void add(RemoteActor actor) {
        byId.put(actor.id(), actor);
        all.add(actor);
    }

    void remove(RemoteActor actor) {
        byId.remove(actor.id());
        all.remove(actor);
    }

    void clear() {
        byId.clear();
        all.clear();
    }
}
