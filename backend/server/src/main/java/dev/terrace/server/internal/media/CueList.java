package dev.terrace.server.internal.media;

import dev.terrace.world.WorldLimits;
import dev.terrace.world.internal.media.MediaLimits;
import java.util.ArrayList;
import java.util.List;

/** The cues of one map in one tick. Each player's feed picks from them what that player may know. */
public final class CueList {
    private final List<Cue> cues = new ArrayList<>();

    /** Throws a {@link TerraceException} if the tick has too many. */
    public void add(Cue cue) {
        WorldLimits.checkRange(
                "the number of animations, effects and sounds on a map in one tick",
                cues.size() + 1L,
                0,
                MediaLimits.MAX_CUES_PER_MAP_TICK);
        cues.add(cue);
    }

    public boolean isFull() {
        return cues.size() == MediaLimits.MAX_CUES_PER_MAP_TICK;
    }

    public int size() {
        return cues.size();
    }

    public Cue get(int index) {
        return cues.get(index);
    }

    public void clear() {
        cues.clear();
    }
}
