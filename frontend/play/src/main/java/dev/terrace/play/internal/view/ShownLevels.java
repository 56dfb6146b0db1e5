package dev.terrace.play.internal.view;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.render.internal.scene.Cutaway;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.CellFlags;

/** The levels to draw in one frame: those that the player may know of, without what is cut away over it. */
public final class ShownLevels {
    private final GameClient client;
    private final BuildingFinder buildings;
    private Cutaway cutaway = Cutaway.NONE;
    private int lowest;
    private int highest;
    private int top;
    private boolean seesAll;
    private boolean cutsAway;

    ShownLevels(GameClient client) {
        this.client = client;
        buildings = new BuildingFinder(client.map());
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

    /** What is left out of the levels that are drawn. */
    Cutaway cutaway() {
        return cutaway;
    }

    /** Whether this is a builder's free camera, from which no fog hides anything. */
    boolean seesAll() {
        return seesAll;
    }

    boolean shows(int z) {
        return z >= lowest && z <= top;
    }

    void update(CameraController cameraController, ViewMode view) {
        int z = cameraController.z();
        seesAll = cameraController.isFree() && client.isBuilder();
        lowest = Math.max(
                z - SimLimits.MAX_TERRAIN_DEPTH_LEVELS,
                Math.min(z, client.player().state().lowestLevel()));
        highest = Math.min(
                z + SimLimits.MAX_TERRAIN_DEPTH_LEVELS,
                Math.max(z, client.player().state().highestLevel()));
        RemoteActor self = client.actors().self();
        // In the top-down view, any higher level would hide the player's own.
        if (view == ViewMode.TOP || cutsAway) {
            cutaway = Cutaway.NONE;
            top = z;
            return;
        }
        cutaway = seesAll || self == null
                ? roofOver(cameraController.cellX(), cameraController.cellY(), z)
                : roofOver(self.x(), self.y(), z);
        top = cutaway.isEverywhere() ? Math.min(highest, cutaway.floorZ()) : highest;
    }

    private Cutaway roofOver(int x, int y, int from) {
        for (int z = from; z < highest; z++) {
            if (CellFlags.closesBoundary(client.map().flags(x, y, z + 1))) {
                return buildings.over(x, y, z, highest);
            }
        }
        return Cutaway.NONE;
    }
}
