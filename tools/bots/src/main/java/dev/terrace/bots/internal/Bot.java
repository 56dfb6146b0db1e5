package dev.terrace.bots.internal;

import dev.terrace.client.internal.ClientEvents;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.ChunkPipeline;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One headless player. It wanders by running one way for a while, and turning when it cannot go on. */
public final class Bot {
    private static final int MAX_RUN_MS = 5_000;
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(6 * Protocol.TICK_MS);

    private final GameClient client;
    private final boolean wanders;
    private final SplittableRandom random;
    private @Nullable Direction heading;
    private long turnNanos;
    private boolean joined;
    private boolean loaded;
    private long chunksVersion;
    private long chunksChangedNanos;
    private long steps;
    private int lastX;
    private int lastY;

    public Bot(GameClient client, boolean wanders, long seed) {
        this.client = client;
        this.wanders = wanders;
        random = new SplittableRandom(seed);
        client.listen(new ClientEvents() {
            @Override
            public void onRefused(int sequence, String code, String message) {
                heading = null;
            }
        });
    }

    /** One frame. */
    public void update(long nowNanos) {
        client.update();
        RemoteActor self = client.actors().self();
        if (self == null) {
            return;
        }
        if (joined && (self.x() != lastX || self.y() != lastY)) {
            steps++;
        }
        joined = true;
        loaded = loaded || isQuiet(nowNanos);
        lastX = self.x();
        lastY = self.y();
        if (wanders && (heading == null || nowNanos - turnNanos >= 0 || !isOpen(self, heading))) {
            List<Direction> open =
                    Direction.ALL.stream().filter(way -> isOpen(self, way)).toList();
            heading = open.isEmpty() ? null : open.get(random.nextInt(open.size()));
            turnNanos = nowNanos + TimeUnit.MILLISECONDS.toNanos(random.nextInt(MAX_RUN_MS));
            client.movement().hold(heading);
        }
    }

    GameClient client() {
        return client;
    }

    boolean hasJoined() {
        return joined;
    }

    /** Whether the terrain around it has stopped coming in. */
    boolean hasLoaded() {
        return loaded;
    }

    long steps() {
        return steps;
    }

    Optional<String> error() {
        return Optional.ofNullable(client.endReason())
                .or(() -> joined ? Optional.empty() : Optional.of("the server did not place it on a map"));
    }

    private boolean isQuiet(long nowNanos) {
        ChunkPipeline chunks = client.map().chunks();
        if (chunks.version() != chunksVersion || chunksVersion == 0 || chunks.isDownloading()) {
            chunksVersion = chunks.version();
            chunksChangedNanos = nowNanos;
        }
        return nowNanos - chunksChangedNanos > QUIET_NANOS;
    }

    private boolean isOpen(RemoteActor self, Direction way) {
        return isWalkable(self, way.dx(), way.dy()) && isWalkable(self, way.dx(), 0) && isWalkable(self, 0, way.dy());
    }

    private boolean isWalkable(RemoteActor self, int dx, int dy) {
        return CellFlags.isWalkable(client.map().flags(self.x() + dx, self.y() + dy, self.z()), CellFlags.LAND);
    }
}
