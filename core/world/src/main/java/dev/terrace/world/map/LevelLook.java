package dev.terrace.world.map;

import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;

/**
 * How the stock client shows a level. The rules do not depend on it.
 *
 * @param actorScale multiplies the size at which actors are drawn, or is 0 to let the client suit it to the map's art
 */
public record LevelLook(IsometricView isometricView, double actorScale) {
    public static final LevelLook DEFAULT = new LevelLook(IsometricView.AUTO, 0);

    /** Whether players are offered the isometric view. */
    public enum IsometricView {
        /** They are, unless the map's pictures were drawn only to be seen from above. */
        AUTO,
        ON,
        OFF
    }

    public LevelLook {
        if (actorScale != 0 && !isScale(actorScale)) {
            throw new TerraceException("the scale of actors is " + actorScale + ", but must be from "
                    + WorldLimits.MIN_ACTOR_SCALE + " to " + WorldLimits.MAX_ACTOR_SCALE);
        }
    }

    /** Whether actors can be drawn at this scale. */
    public static boolean isScale(double scale) {
        return scale >= WorldLimits.MIN_ACTOR_SCALE && scale <= WorldLimits.MAX_ACTOR_SCALE;
    }

    public LevelLook withIsometricView(boolean on) {
        return new LevelLook(on ? IsometricView.ON : IsometricView.OFF, actorScale);
    }

    public LevelLook withActorScale(double actorScale) {
        return new LevelLook(isometricView, actorScale);
    }
}
