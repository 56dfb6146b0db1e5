package dev.terrace.server.internal.game;

import java.util.HexFormat;
import java.util.UUID;

/** Makes ids that no other server of the world makes, and that sort as text by the tick and order of their making. */
final class OrderedIds {
    private final UUID server = UUID.randomUUID();
    private final Timers clock;
    private long serial;

    OrderedIds(Timers clock) {
        this.clock = clock;
    }

    String next() {
        HexFormat hex = HexFormat.of();
        return hex.toHexDigits(clock.clockTicks()) + "-" + hex.toHexDigits(serial++) + "-" + server;
    }
}
