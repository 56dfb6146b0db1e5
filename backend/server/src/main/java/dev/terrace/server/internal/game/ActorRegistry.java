package dev.terrace.server.internal.game;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's handle for each actor, by the simulation's id. */
final class ActorRegistry {
    private final Int2ObjectLinkedOpenHashMap<ActorHandle> byId = new Int2ObjectLinkedOpenHashMap<>();

    void add(ActorHandle actor) {
        byId.put(actor.id(), actor);
    }

    void remove(ActorHandle actor) {
        byId.remove(actor.id());
        actor.markGone();
    }

    @Nullable
    ActorHandle get(int id) {
        return byId.get(id);
    }

    /** In the order of arrival. Do not add or remove one while reading it. */
    Stream<ActorHandle> all() {
        return byId.values().stream();
    }

    <T> List<T> all(Class<T> type) {
        return all().filter(type::isInstance).map(type::cast).toList();
    }
}
