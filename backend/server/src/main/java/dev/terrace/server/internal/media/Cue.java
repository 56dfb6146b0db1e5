package dev.terrace.server.internal.media;

import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Point;

/** Something that a game starts on a map, which lasts a moment and is never saved. */
public sealed interface Cue {
    /** An actor plays an animation once. The actor is named by its number in the simulation. */
    record Play(int actorId, String animation) implements Cue {}

    /** An actor's sprite turns to a heading, clockwise from east, that is finer than the eight ways that it can face. */
    record Turn(int actorId, int degrees) implements Cue {}

    /** A sprite plays once at a place. */
    record Effect(String sprite, Point at, int z) implements Cue {
        public Effect {
            CellPos unused = at.cell(z);
        }
    }

    /** A sound plays at a place. Those who do not see the place hear it only within the radius, which may be 0. */
    record Sound(String name, Point at, int z, double radiusCells) implements Cue {
        public Sound {
            CellPos unused = at.cell(z);
            if (!(radiusCells >= 0 && radiusCells <= MediaLimits.MAX_SOUND_RADIUS_CELLS)) {
                throw new TerraceException("a sound's radius must be from 0 to " + MediaLimits.MAX_SOUND_RADIUS_CELLS
                        + " cells, not " + radiusCells);
            }
        }
    }
}
