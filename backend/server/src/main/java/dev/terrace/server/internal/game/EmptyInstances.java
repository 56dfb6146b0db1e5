package dev.terrace.server.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.server.internal.connection.ServerLimits;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Watches the instances of this server that are to close once they have had no player for some time. Tick thread only. */
final class EmptyInstances {
    private static final int ARRIVAL_TICKS = ServerLimits.UNVISITED_INSTANCE_SECONDS * ServerLimits.TICKS_PER_SECOND;

    private record Watch(int allowedTicks, long occupiedTick) {}

    private final HandleContext context;
    private final Map<MapHandle, Watch> watches = new LinkedHashMap<>();

    EmptyInstances(HandleContext context) {
        this.context = context;
    }

    void watch(MapHandle instance, int allowedTicks) {
        watches.put(instance, new Watch(allowedTicks, context.timers().clockTicks()));
    }

    /** The same for an instance that has just come from another node, whose players get time to follow it. */
    void watchMoved(MapHandle instance, int allowedTicks) {
        watches.put(instance, new Watch(allowedTicks, context.timers().clockTicks() + ARRIVAL_TICKS));
    }

    /** Null if it is not watched. */
    @Nullable
    Integer allowedTicksOf(MapHandle instance) {
        Watch watch = watches.get(instance);
        return watch == null ? null : watch.allowedTicks();
    }

    /** Gives {@code drop} each one whose time is up. */
    void review(Consumer<MapHandle> drop) {
        if (watches.isEmpty()) {
            return;
        }
        Set<String> occupied = occupiedMaps();
        for (MapHandle instance : List.copyOf(watches.keySet())) {
            Watch watch = requireNonNull(watches.get(instance));
            if (!instance.exists()) {
                watches.remove(instance);
            } else if (occupied.contains(instance.name())) {
                watch(instance, watch.allowedTicks());
            } else if (isDue(instance, watch)) {
                drop.accept(instance);
                // On hearing of that, the game may have sent players to another.
                occupied = occupiedMaps();
            }
        }
    }

    /** One that nobody has entered yet gets time for its first player to come. */
    private boolean isDue(MapHandle instance, Watch watch) {
        int leastTicks = instance.running().visitors().isEmpty() ? ARRIVAL_TICKS : 0;
        return context.timers().clockTicks() - watch.occupiedTick() > Math.max(leastTicks, watch.allowedTicks());
    }

    /** The maps that players are on, or on their way to. */
    private Set<String> occupiedMaps() {
        Set<String> names = new HashSet<>();
        for (PlayerHandle player : context.registry().players()) {
            names.add(player.mapName());
            if (player.actor().phase() != ServerActor.Phase.ON_MAP) {
                names.add(player.actor().stateAfterChanges().map());
            }
        }
        return names;
    }
}
