package dev.terrace.play.internal.view;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.sim.internal.sight.FieldOfView;
import dev.terrace.sim.internal.sight.Shadowcaster;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.internal.wall.WallCells;
import dev.terrace.world.space.ChunkPos;
import dev.terrace.world.space.Point;

/**
 * Works out which cells the player sees now, by applying the server's rules to what the client knows. The result is
 * used only for shading.
 */
final class OwnSight {
    private final KnownMap map;
    private final Point eye;
    private final WallCells walls;
    private final int eyeZ;
    private final FieldOfView field;

    OwnSight(GameClient client, RemoteActor self) {
        map = client.map();
        eye = self.centre();
        walls = map.walls().on(self.z());
        eyeZ = self.z();
        int radiusCells = Math.max(
                1, Math.min(SimLimits.MAX_VIEW_RADIUS_CELLS, client.welcome().viewRadiusCells()));
        field = new Shadowcaster(radiusCells).cast(this::opaqueRow, self.x(), self.y(), self.z());
    }

    boolean isInScope(int x, int y) {
        double dx = (x + 0.5) * Point.UNITS_PER_CELL - (double) eye.x() / Point.SUBUNITS_PER_UNIT;
        double dy = (y + 0.5) * Point.UNITS_PER_CELL - (double) eye.y() / Point.SUBUNITS_PER_UNIT;
        return dx * dx + dy * dy <= Protocol.SCOPE_RADIUS_UNITS * Protocol.SCOPE_RADIUS_UNITS;
    }

    boolean sees(int x, int y, int z) {
        if (!field.sees(x, y) || isBehindWall(x, y)) {
            return false;
        }
        if (z == eyeZ) {
            return true;
        }
        boolean open = field.seesClear(x, y);
        // A floor overhead is seen from below, although it closes the boundary between the levels.
        for (int upper = Math.min(z, eyeZ) + 1; open && upper <= Math.max(z - 1, eyeZ); upper++) {
            open = !CellFlags.closesBoundary(map.flags(x, y, upper));
        }
        return open;
    }

    /**
     * Whether a polygon wall hides a cell. The line of sight ends a cell short, so that the face of a wall counts as
     * seen.
     */
    boolean isBehindWall(int x, int y) {
        Point to = Point.centreOf(x, y);
        double dx = (double) (to.x() - eye.x());
        double dy = (double) (to.y() - eye.y());
        double share = 1 - Point.SUBUNITS_PER_CELL / Math.hypot(dx, dy);
        return share > 0
                && walls.meets(eye.x(), eye.y(), eye.x() + (long) (dx * share), eye.y() + (long) (dy * share), true);
    }

    private int opaqueRow(int chunkX, int y, int z) {
        int row = 0;
        for (int column = 0; column < ChunkPos.SIDE_CELLS; column++) {
            boolean opaque = (map.flags(chunkX * ChunkPos.SIDE_CELLS + column, y, z) & CellFlags.OPAQUE) != 0;
            row |= opaque ? 1 << column : 0;
        }
        return row;
    }
}
