package dev.terrace.play.internal.view;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Level;

/** The levels to draw in one frame: those that the player may know of, without those above that are cut away. */
public final class ShownLevels {
    /**
     * The most levels that are drawn below the player's. The client keeps a level until the player has risen this far
     * above it.
     */
    public static final int MAX_LEVELS_BELOW = 2 * SimLimits.MAX_DEPTH_LEVELS;

    private final GameClient client;
    private int lowest;
    private int lowestCurrent;
    private int highest;
    private int top;
    private boolean seesAll;
    private boolean cutsAway;

    ShownLevels(GameClient client) {
        this.client = client;
    }

    /** For an editor: leaves out the levels above the camera in the isometric view too. */
    public void setCutsAway(boolean cutsAway) {
        this.cutsAway = cutsAway;
    }

    public int lowest() {
        return lowest;
    }

    /** The highest level whose tiles are drawn. Actors are drawn on any level. */
    public int top() {
        return top;
    }

    /** The highest level that the player may know of. */
    int highest() {
        return highest;
    }

    /** Whether a level is too far below for the server to send updates, and so is shown as it last was. */
    boolean isOutOfReach(int z) {
        return z < lowestCurrent;
    }

    /** Whether this is a builder's free camera, from which no fog hides anything. */
    boolean seesAll() {
        return seesAll;
    }

    boolean shows(int z) {
        return z >= lowest && z <= top;
    }

    void update(CameraController cameraController, ViewMode view) {
        seesAll = cameraController.isFree() && client.isBuilder();
        lowestCurrent = Math.max(
                cameraController.z() - SimLimits.MAX_DEPTH_LEVELS,
                Math.min(cameraController.z(), client.state().lowestLevel()));
        lowest = lowestCurrent;
        // Levels that the server no longer updates are still drawn, or the ground would vanish under a high flyer.
        while (cameraController.z() - lowest >= SimLimits.MAX_DEPTH_LEVELS
                && cameraController.z() - lowest < MAX_LEVELS_BELOW
                && isLinkedBelow(lowest)) {
            lowest--;
        }
        highest = Math.min(
                cameraController.z() + SimLimits.MAX_DEPTH_LEVELS,
                Math.max(cameraController.z(), client.state().highestLevel()));
        RemoteActor self = client.actors().self();
        // In the top-down view, any higher level would hide the player's own.
        top = view == ViewMode.TOP || cutsAway
                ? cameraController.z()
                : seesAll || self == null
                        ? underRoof(cameraController.cellX(), cameraController.cellY(), cameraController.z())
                        : underRoof(self.x(), self.y(), cameraController.z());
    }

    private boolean isLinkedBelow(int z) {
        Level level = client.map().definitions().level(z);
        Level below = client.map().definitions().level(z - 1);
        return level != null && below != null && level.linksDown() && below.linksUp();
    }

    private int underRoof(int x, int y, int from) {
        int z = from;
        while (z < highest && !CellFlags.closesBoundary(client.map().flags(x, y, z + 1))) {
            z++;
        }
        return z;
    }
}
