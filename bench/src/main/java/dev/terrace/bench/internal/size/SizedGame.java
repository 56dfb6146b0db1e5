package dev.terrace.bench.internal.size;

import dev.terrace.server.game.GameWorld;
import dev.terrace.server.game.NpcKind;
import dev.terrace.world.space.CellPos;

/** Games that make many of one thing, with their usual number. */
enum SizedGame {
    NPCS(1_000),
    TABLE_ROWS(5_000),
    DELIVERIES(1_000),
    TIMERS(5_000),
    SAVED_TIMERS(2_000);

    final int usualCount;

    SizedGame(int usualCount) {
        this.usualCount = usualCount;
    }

    /** Makes the thing with this index. {@code player} is online. */
    void make(GameWorld world, String player, int index) {
        switch (this) {
            case NPCS ->
                world.startMap().spawnSaved(NpcKind.of("rat", "rat"), new CellPos(index % 400, index / 400, 0));
            case TABLE_ROWS -> world.table("scores", Integer.class).set("row" + index, index);
            case DELIVERIES -> world.deliver(player, index);
            case TIMERS -> world.after(1 + index % 100, () -> {});
            case SAVED_TIMERS -> world.startMap().schedule("timer" + index, 1 + index % 100, index);
        }
    }
}
