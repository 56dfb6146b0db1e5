package dev.terrace.cluster.internal;

import dev.terrace.cluster.internal.postgres.PlayerOwnership;
import dev.terrace.server.game.GameEvent;
import dev.terrace.server.game.GameMap;
import dev.terrace.server.game.GameWorld;
import dev.terrace.store.internal.MapAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A point in a hand-over at which a node's process ends as if killed. A file arms it, for whichever node comes first. */
enum Mishap {
    BEFORE_THE_COMMIT,
    BETWEEN_COMMIT_AND_TICKET,
    ON_ARRIVAL;

    static void lieInWait(GameWorld game, Path folder, PlayerOwnership ownership) {
        Map<String, MapAddress> leaving = new HashMap<>();
        game.on(GameEvent.Left.class, left -> {
            if (left.player().isInTransit()) {
                BEFORE_THE_COMMIT.strike(folder);
                if (BETWEEN_COMMIT_AND_TICKET.isArmed(folder)) {
                    leaving.put(left.player().name(), ownMapOf(game));
                }
            }
        });
        // In a tick, timers come after the news of a commit, and before anyone is sent on.
        game.every(1, () -> {
            if (leaving.entrySet().removeIf(each -> !ownership.isOwnedBy(each.getKey(), each.getValue()))) {
                BETWEEN_COMMIT_AND_TICKET.strike(folder);
            }
        });
        game.on(GameEvent.Joined.class, joined -> {
            if (joined.player().isInTransit()) {
                ON_ARRIVAL.strike(folder);
            }
        });
    }

    private static MapAddress ownMapOf(GameWorld game) {
        return MapAddress.ofStored(game.maps().stream()
                .filter(GameMap::runsHere)
                .findFirst()
                .orElseThrow()
                .name());
    }

    void arm(Path folder) throws IOException {
        Files.createFile(folder.resolve(name()));
    }

    boolean isArmed(Path folder) {
        return Files.exists(folder.resolve(name()));
    }

    private void strike(Path folder) {
        if (folder.resolve(name()).toFile().delete()) {
            Runtime.getRuntime().halt(1);
        }
    }
}
