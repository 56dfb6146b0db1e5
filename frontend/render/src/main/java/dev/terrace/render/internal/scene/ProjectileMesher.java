package dev.terrace.render.internal.scene;

import dev.terrace.render.internal.quad.DrawBand;
import dev.terrace.render.internal.quad.MeshBuilder;
import dev.terrace.render.internal.quad.Quad;
import dev.terrace.render.internal.quad.SortKey;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.world.space.Point;

/** Meshes the projectiles that have no sprite, each turned along its flight, and their impacts. They are sorted with the actors of their level. */
public final class ProjectileMesher {
    private static final int OUTLINE = 0xB0401800;
    private static final int GLOW = 0xFFFF9A2E;
    private static final int CORE = 0xFFFFF8D8;
    private static final double BOLT_CELLS = 0.6;
    private static final int SPARKS = 6;
    private static final double SPARK_CELLS = 0.22;
    private static final double BURST_CELLS = 0.4;

    private final MeshBuilder builder;
    private final SceneCamera camera;
    private final FloorMarks floor;
    private final Quad quad = new Quad();
    private double xPx;
    private double yPx;
    private double radians;
    private long key;

    ProjectileMesher(MeshBuilder builder, SceneCamera camera, FloorMarks floor) {
        this.builder = builder;
        this.camera = camera;
        this.floor = floor;
    }

    /** Adds a glowing bolt, which is how a projectile with no picture looks. */
    public void addBolt(Point at, int z, Point velocity) {
        locate(at, z, velocity);
        addDart(0, BOLT_CELLS * 1.25, OUTLINE);
        addDart(0, BOLT_CELLS, GLOW);
        addDart(0, BOLT_CELLS * 0.55, CORE);
    }

    /** Adds the sparks of an impact, which spread and shrink as the progress goes from 0 to 1. */
    public void addImpact(Point at, int z, Point velocity, double progress) {
        locate(at, z, velocity);
        for (int spark = 0; spark < SPARKS; spark++) {
            radians += 2 * Math.PI / SPARKS;
            addDart(
                    BURST_CELLS * (0.4 + 0.6 * progress),
                    SPARK_CELLS * (1 - progress / 2),
                    spark % 2 == 0 ? GLOW : CORE);
        }
    }

    private void locate(Point at, int z, Point velocity) {
        Projection projection = camera.projection();
        double x = camera.cellsFromOriginX(at.x());
        double y = camera.cellsFromOriginY(at.y());
        xPx = projection.xPx(x, y);
        yPx = floor.floorYPx(x, y, z)
                - (projection.isOrthogonal() ? 0 : ActorMesher.CENTRE_HEIGHT_CELLS * projection.uprightCellPx());
        radians = Math.atan2(
                projection.moveYPx((double) velocity.x(), (double) velocity.y()),
                projection.moveXPx((double) velocity.x(), (double) velocity.y()));
        key = SortKey.of(
                SortKey.pass(z, DrawBand.ACTORS, 0),
                projection.footRow(x, y, 1) + ActorMesher.IN_FRONT_ROWS,
                SortKey.LAST_RANK);
    }

    /** Adds a kite with a blunt head and a long tail, whose widest part lies so many cells ahead of the point. */
    private void addDart(double aheadCells, double lengthCells, int argb) {
        double aheadPx = aheadCells * camera.projection().uprightCellPx();
        double lengthPx = lengthCells * camera.projection().uprightCellPx();
        quad.fill(argb);
        place(0, aheadPx - 0.75 * lengthPx, 0);
        place(1, aheadPx, -0.18 * lengthPx);
        place(2, aheadPx + 0.25 * lengthPx, 0);
        place(3, aheadPx, 0.18 * lengthPx);
        builder.add(quad, key);
    }

    private void place(int corner, double forwardPx, double rightPx) {
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        quad.place(corner, xPx + forwardPx * cos - rightPx * sin, yPx + forwardPx * sin + rightPx * cos);
    }
}
