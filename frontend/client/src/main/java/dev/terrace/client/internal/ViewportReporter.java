package dev.terrace.client.internal;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.Outbox;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.client.internal.terrain.Viewpoint;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import org.jspecify.annotations.Nullable;

/** Tells the server and the chunk pipeline where the player is looking, when that changes. Frame thread only. */
public final class ViewportReporter {
    private final Outbox outbox;
    private final KnownMap map;
    private int distanceCells = ChunkPos.SIDE_CELLS;
    private boolean free;
    private int x;
    private int y;
    private int z;
    private int toldRadiusChunks;
    private @Nullable CellPos toldCamera;

    ViewportReporter(Outbox outbox, KnownMap map) {
        this.outbox = outbox;
        this.map = map;
    }

    /** Stays on the player, with a view that reaches so far. Allocates nothing, so each frame may call it. */
    public void follow(int distanceCells) {
        this.distanceCells = Math.max(1, Math.min(distanceCells, ClientLimits.MAX_VIEW_DISTANCE_CELLS));
        free = false;
    }

    /** Looks at any cell. A builder is sent all that is there, and anyone else nothing more than before. */
    public void lookAt(int x, int y, int z, int distanceCells) {
        follow(distanceCells);
        free = true;
        this.x = clamp(x, WorldLimits.MAX_COORDINATE_CELLS);
        this.y = clamp(y, WorldLimits.MAX_COORDINATE_CELLS);
        this.z = clamp(z, WorldLimits.MAX_LEVEL);
    }

    /** A new connection has been told nothing. */
    void forgetTold() {
        toldRadiusChunks = 0;
    }

    void update(@Nullable RemoteActor self, boolean builder) {
        int radiusChunks = Math.floorDiv(distanceCells - 1, ChunkPos.SIDE_CELLS) + 1;
        boolean tellsCamera = free && builder;
        if (radiusChunks != toldRadiusChunks || (tellsCamera ? !isNear(toldCamera) : toldCamera != null)) {
            toldRadiusChunks = radiusChunks;
            toldCamera = tellsCamera ? new CellPos(x, y, z) : null;
            Wire.View.Builder view = Wire.View.newBuilder().setDistanceCells(radiusChunks * ChunkPos.SIDE_CELLS);
            outbox.message().setView(toldCamera == null ? view : view.setCamera(ValueCodec.encode(toldCamera)));
        }
        if (self != null) {
            moveViewpoint(self, radiusChunks, free ? x : self.x(), free ? y : self.y(), tellsCamera ? z : self.z());
        }
    }

    /** Within the same square of 4 x 4 cells, which is as much as the server needs to know. */
    private boolean isNear(@Nullable CellPos told) {
        return told != null && told.x() >> 2 == x >> 2 && told.y() >> 2 == y >> 2 && told.z() == z;
    }

    private void moveViewpoint(RemoteActor self, int radiusChunks, int cellX, int cellY, int level) {
        Viewpoint old = map.workers().viewpoint();
        int cameraX = cellX >> ChunkPos.SHIFT;
        int cameraY = cellY >> ChunkPos.SHIFT;
        int playerX = self.x() >> ChunkPos.SHIFT;
        int playerY = self.y() >> ChunkPos.SHIFT;
        if (old.cameraX() != cameraX
                || old.cameraY() != cameraY
                || old.z() != level
                || old.playerX() != playerX
                || old.playerY() != playerY
                || old.radiusChunks() != radiusChunks) {
            map.moveTo(new Viewpoint(cameraX, cameraY, level, playerX, playerY, radiusChunks));
        }
    }

    private static int clamp(int value, int limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
