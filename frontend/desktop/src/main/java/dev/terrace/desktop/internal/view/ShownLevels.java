package dev.terrace.desktop.internal.view;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.sim.internal.model.SimLimits;
import dev.terrace.world.internal.CellFlags;
import dev.terrace.world.map.Level;

/** The levels of one frame: those that the player may know, less what is cut away over it. */
public final class ShownLevels {
    /** The client keeps a level for so long after the player has risen out of its reach. */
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

    /** For an editor: leaves out the levels over the eye in the isometric view too. */
    public void setCutsAway(boolean cutsAway) {
        this.cutsAway = cutsAway;
    }

    public int lowest() {
        return lowest;
    }

    /** The highest whose tiles are drawn. Actors are drawn on any level. */
    public int top() {
        return top;
    }

    /** The highest that the player may know. */
    int highest() {
        return highest;
    }

    /** Whether a level is too far below for the server to tell of, and so shows as it last was. */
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

    void update(Eye eye, ViewMode view) {
        seesAll = eye.isFree() && client.isBuilder();
        lowestCurrent = Math.max(
                eye.z() - SimLimits.MAX_DEPTH_LEVELS,
                Math.min(eye.z(), client.state().getLowestLevel()));
        lowest = lowestCurrent;
        // Or the ground would vanish under a high flyer.
        while (eye.z() - lowest >= SimLimits.MAX_DEPTH_LEVELS
                && eye.z() - lowest < MAX_LEVELS_BELOW
                && isLinkedBelow(lowest)) {
            lowest--;
        }
        highest = Math.min(
                eye.z() + SimLimits.MAX_DEPTH_LEVELS,
                Math.max(eye.z(), client.state().getHighestLevel()));
        RemoteActor self = client.actors().self();
        // From above, any higher level would hide the player's own.
        top = view == ViewMode.TOP || cutsAway
                ? eye.z()
                : seesAll || self == null
                        ? underRoof(eye.cellX(), eye.cellY(), eye.z())
                        : underRoof(self.x(), self.y(), eye.z());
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
