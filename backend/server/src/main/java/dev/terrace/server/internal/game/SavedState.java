package dev.terrace.server.internal.game;

import dev.terrace.server.internal.storage.Storage;

/** The parts that keep a game's state beyond its actors and objects. */
record SavedState(TableAccess tables, DeliveryService deliveries, MapStateRunner mapStates) {
    /** Call it once the maps are open. */
    static SavedState of(Storage storage, MapHandles mapHandles, Listeners listeners, GameCodeRunner runner) {
        HandleContext context = mapHandles.context();
        return new SavedState(
                new TableAccess(
                        storage, runner, mapHandles.origin(), !context.maps().servesOnlyLogins()),
                new DeliveryService(context, storage, listeners, new OrderedIds(context.timers())),
                new MapStateRunner(context, storage, listeners));
    }
}
