package dev.terrace.render.internal.scene;

import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.space.ChunkPos;
import java.util.stream.IntStream;

/**
 * Meshes the shadows and rings under actors, and the outlines of cells. Positions are in cells from the camera's
 * origin.
 */
final class FloorMarks {
    private static final int SHADOW = 0x50000000;
    private static final double SHADOW_RADIUS_CELLS = 0.32;
    private static final double RING_RADIUS_CELLS = 0.56;
    private static final double RING_INSIDE = 0.8;
    private static final double OUTLINE_CELLS = 0.06;

    /** How far below the middle of its cell a sprite's feet are in the top-down view. */
    private static final double FEET_CELLS = 0.4;

    private static final int SIDES = 12;
    private static final double[] COSINES = IntStream.range(0, SIDES)
            .mapToDouble(side -> StrictMath.cos(2 * Math.PI * (side + 0.5) / SIDES))
            .toArray();

    private final MeshBuilder builder;
    private final SceneCamera camera;
    private final Quad quad = new Quad();

    FloorMarks(MeshBuilder builder, SceneCamera camera) {
        this.builder = builder;
        this.camera = camera;
    }

    /** Rounds a position to a whole number of screen pixels, as the camera's own position is rounded. */
    double snap(double px) {
        return Math.floor(px * camera.zoom() + 0.5) / camera.zoom();
    }

    double floorYPx(double x, double y, int z) {
        Projection projection = camera.projection();
        return projection.yPx(x, y) - (double) (z - ChunkPos.zOf(camera.origin())) * projection.liftPx();
    }

    /** Adds an actor's shadow, which is smaller the higher it flies, and its ring if it has one. */
    void addShadow(SceneActor actor, double x, double y) {
        Projection projection = camera.projection();
        double feetY = projection.isOrthogonal() ? y + FEET_CELLS * actor.sizeCells : y;
        double xPx = snap(projection.xPx(x, feetY));
        double yPx = snap(floorYPx(x, feetY, actor.shadowZ));
        double sizePx = actor.sizeCells * projection.uprightCellPx();
        long key = SortKey.of(SortKey.pass(actor.shadowZ, DrawBand.SHADOWS, 0), 0, 0);
        quad.fill(SHADOW);
        addEllipse(xPx, yPx, sizePx * SHADOW_RADIUS_CELLS / (1 + 0.2 * (actor.z - actor.shadowZ)), key);
        if (actor.ringArgb != 0) {
            quad.fill(actor.ringArgb);
            addRing(xPx, yPx, sizePx * RING_RADIUS_CELLS, key);
        }
    }

    void addOutline(double x, double y, int z, int argb) {
        quad.fill(argb);
        for (int side = 0; side < Quad.CORNERS; side++) {
            for (int corner = 0; corner < Quad.CORNERS; corner++) {
                int cellCorner = (side + Quad.across(corner)) % Quad.CORNERS;
                double inset = Quad.down(corner) * OUTLINE_CELLS;
                double cellX = x + Math.abs(Quad.across(cellCorner) - inset);
                double cellY = y + Math.abs(Quad.down(cellCorner) - inset);
                quad.place(corner, camera.projection().xPx(cellX, cellY), floorYPx(cellX, cellY, z));
            }
            builder.add(quad, SortKey.of(SortKey.pass(z, DrawBand.SHADOWS, 0), 0, 0));
        }
    }

    /**
     * Adds an ellipse as vertical strips. Each spans two points of the lower half and their mirror images in the upper.
     */
    private void addEllipse(double xPx, double yPx, double radiusPx, long key) {
        for (int side = 0; side < SIDES / 2 - 1; side++) {
            for (int corner = 0; corner < Quad.CORNERS; corner++) {
                int point = side + 1 - Quad.across(corner);
                placeOnEllipse(corner, Quad.down(corner) == 0 ? SIDES - 1 - point : point, xPx, yPx, radiusPx);
            }
            builder.add(quad, key);
        }
    }

    private void addRing(double xPx, double yPx, double radiusPx, long key) {
        for (int side = 0; side < SIDES; side++) {
            for (int corner = 0; corner < Quad.CORNERS; corner++) {
                double reachPx = Quad.down(corner) == 0 ? radiusPx : radiusPx * RING_INSIDE;
                placeOnEllipse(corner, (side + Quad.across(corner)) % SIDES, xPx, yPx, reachPx);
            }
            builder.add(quad, key);
        }
    }

    private void placeOnEllipse(int corner, int point, double xPx, double yPx, double radiusPx) {
        double sine = COSINES[(point + SIDES * 3 / 4) % SIDES];
        quad.place(corner, xPx + radiusPx * COSINES[point], yPx + radiusPx / 2 * sine);
    }
}
