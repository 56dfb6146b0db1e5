package dev.terrace.bench.internal.crowd.steer;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.harness.ProcessMeters;
import dev.terrace.bench.internal.harness.Samples;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Point;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * All that one bot was told of others during a stretch of time. It is judged afterwards, against the trail of places that each
 * of those was told of itself.
 */
final class Sightings {
    private static final int MAX_ERROR_SUBUNITS = Point.SUBUNITS_PER_UNIT / 4;
    private static final int NEAR_CELLS = 3;
    private static final int FAR_CELLS = 10;
    private static final int UNKNOWN = -1;

    private final PlaceLog places = new PlaceLog();
    private final IntArrayList botNumbers = new IntArrayList();
    private final FloatArrayList distancesCells = new FloatArrayList();
    private final BitSet entries = new BitSet();

    void add(int botNumber, int x, int y, boolean entered, double distanceCells, long nowNanos) {
        entries.set(places.size(), entered);
        places.add(x, y, nowNanos);
        botNumbers.add(botNumber);
        distancesCells.add((float) distanceCells);
    }

    /**
     * Adds for each move of another the time from its command until this bot held that place or a later one. Throws if the bot
     * was told of a place that is not on that player's trail, to a quarter of a unit.
     */
    void addDelays(List<PlaceLog> trails, Samples nearMs, Samples farMs) {
        int[] heldIndices = new int[trails.size()];
        Arrays.fill(heldIndices, UNKNOWN);
        for (int i = 0; i < places.size(); i++) {
            int bot = botNumbers.getInt(i);
            PlaceLog trail = trails.get(bot);
            int before = entries.get(i) ? UNKNOWN : heldIndices[bot];
            heldIndices[bot] = before == UNKNOWN ? latestMatch(trail, i) : nextMatch(trail, before, i);
            float distanceCells = distancesCells.getFloat(i);
            if (before != UNKNOWN && (distanceCells <= NEAR_CELLS || distanceCells >= FAR_CELLS)) {
                for (int move = before + 1; move <= heldIndices[bot]; move++) {
                    (distanceCells <= NEAR_CELLS ? nearMs : farMs)
                            .add(ProcessMeters.toMs(places.nanos(i) - trail.nanos(move)));
                }
            }
        }
    }

    /** A place that is sent again is one that was rounded, and is now exact. */
    private int nextMatch(PlaceLog trail, int before, int sighting) {
        int next = before + 1;
        if (matches(trail, before, sighting) && !matches(trail, next, sighting)) {
            return before;
        }
        for (; next < trail.size(); next++) {
            if (matches(trail, next, sighting)) {
                return next;
            }
        }
        return latestMatch(trail, sighting);
    }

    private int latestMatch(PlaceLog trail, int sighting) {
        for (int index = trail.size() - 1; index >= 0; index--) {
            if (matches(trail, index, sighting)) {
                return index;
            }
        }
        throw new TerraceException("a bot was told of " + BotContext.nameOf(botNumbers.getInt(sighting))
                + " in a place where it never was");
    }

    private boolean matches(PlaceLog trail, int index, int sighting) {
        return index < trail.size()
                && trail.nanos(index) - places.nanos(sighting) <= 0
                && Math.abs(trail.x(index) - places.x(sighting)) <= MAX_ERROR_SUBUNITS
                && Math.abs(trail.y(index) - places.y(sighting)) <= MAX_ERROR_SUBUNITS;
    }
}
