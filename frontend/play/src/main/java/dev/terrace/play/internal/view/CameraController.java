package dev.terrace.play.internal.view;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.render.internal.mesh.MeshStyle;
import dev.terrace.render.internal.view.Projection;
import dev.terrace.render.internal.view.SceneCamera;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.map.Grid;
import dev.terrace.world.map.Level;
import dev.terrace.world.space.Point;
import java.util.List;

/** Positions the camera, which either follows the player or is free to be moved. */
public final class CameraController {
    private static final long EDGE_SUBUNITS = (long) WorldLimits.MAX_COORDINATE_CELLS * Point.SUBUNITS_PER_CELL;

    private final Zoom zoom = new Zoom();
    private final SceneCamera camera =
            new SceneCamera(MeshStyle.inPlay(ViewMode.TOP).projection(Level.of(0, Grid.of(32, 32), List.of())));
    private boolean free;
    private boolean held;
    private double xSubunits;
    private double ySubunits;
    private int z;
    private double level = Double.NaN;

    public Zoom zoom() {
        return zoom;
    }

    /** The camera, as it was aimed for the last frame. */
    public SceneCamera camera() {
        return camera;
    }

    public boolean isFree() {
        return free;
    }

    /** Frees the camera where it is, or sends it back to the player. */
    public void setFree(boolean free) {
        this.free = free;
        held = false;
    }

    /** Whether the camera moves with the player, as it does at first. */
    public boolean isFollowing() {
        return !free && !held;
    }

    /**
     * Holds the camera over a place, until {@link #setFree} is called. Unlike a free one, it stays on the player's level
     * and leaves the movement keys to the player.
     */
    public void holdAt(Point place) {
        free = false;
        held = true;
        moveTo((double) place.x(), (double) place.y());
    }

    /** The camera's x in cells, in which the middle of cell 0 is 0.5. */
    public double x() {
        return xSubunits / Point.SUBUNITS_PER_CELL;
    }

    public double y() {
        return ySubunits / Point.SUBUNITS_PER_CELL;
    }

    public int cellX() {
        return (int) Math.floor(x());
    }

    public int cellY() {
        return (int) Math.floor(y());
    }

    public int z() {
        return z;
    }

    /** Frees the camera, and puts it over the middle of a cell. */
    public void jumpTo(int cellX, int cellY) {
        free = true;
        moveTo((cellX + 0.5) * Point.SUBUNITS_PER_CELL, (cellY + 0.5) * Point.SUBUNITS_PER_CELL);
    }

    /** Frees the camera, and puts it on a level. */
    public void jumpToLevel(int z) {
        free = true;
        this.z = z;
    }

    /** Frees the camera, and moves it by pixels of the screen. */
    public void pan(double acrossPx, double downPx) {
        free = true;
        Projection projection = camera.projection();
        double subunits = Point.SUBUNITS_PER_CELL / camera.zoom();
        moveTo(
                xSubunits + projection.moveXCells(acrossPx, downPx) * subunits,
                ySubunits + projection.moveYCells(acrossPx, downPx) * subunits);
    }

    void follow(RemoteActor self, long nowNanos) {
        if (isFollowing()) {
            double half = self.sizeCells() * (Point.SUBUNITS_PER_CELL / 2.0);
            moveTo((double) LiveActors.xOf(self, nowNanos) + half, (double) LiveActors.yOf(self, nowNanos) + half);
        }
        if (!free) {
            z = self.z();
        }
    }

    void aim(Projection projection, int widthPx, int heightPx, double seconds) {
        zoom.update(projection.uprightCellPx(), seconds);
        level = Math.abs(level - z) <= SimLimits.MAX_DEPTH_LEVELS ? Easing.toward(level, z, seconds) : z;
        camera.setViewport(projection, widthPx, heightPx, zoom.factor());
        camera.lookAt((long) xSubunits, (long) ySubunits, level);
    }

    private void moveTo(double x, double y) {
        xSubunits = Math.max(-EDGE_SUBUNITS, Math.min(EDGE_SUBUNITS, x));
        ySubunits = Math.max(-EDGE_SUBUNITS, Math.min(EDGE_SUBUNITS, y));
    }
}
