package dev.terrace.server.internal.map;

import dev.terrace.sim.internal.sight.ActorSight;
import dev.terrace.world.space.Direction;
import it.unimi.dsi.fastutil.ints.IntArrays;

/**
 * The few numbers of each {@link ActorSnapshot} that decide most of what its viewers are sent, by slot. A throng reads them a
 * million times in a tick, so they lie side by side in an array that fits the processor's cache.
 */
public final class SlotTable {
    /** The news of an actor that there is nothing to tell of. Positive news is the {@link PackedMoves.Move#code} of a move. */
    public static final int NO_NEWS = 0;

    /** The news of an actor whose snapshot must be asked. Any other negative news is a step. */
    public static final int OTHER_NEWS = Integer.MIN_VALUE;

    /** No level has this number, so an actor that is filed under it is never plain to see. */
    private static final int NO_LEVEL = Integer.MAX_VALUE;

    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int NEWS = 3;
    private static final int NUMBERS_PER_SLOT = 4;

    private int[] numbers = IntArrays.EMPTY_ARRAY;

    /** The way of news that is a step. */
    public static Direction stepOf(int news) {
        return Direction.ALL.get(~news);
    }

    static int newsOf(Direction step) {
        return ~step.code();
    }

    public int x(int slot) {
        return numbers[slot * NUMBERS_PER_SLOT + X];
    }

    public int y(int slot) {
        return numbers[slot * NUMBERS_PER_SLOT + Y];
    }

    /** What a client that follows the actor's {@link ActorSnapshot#track} is told in this tick. */
    public int news(int slot) {
        return numbers[slot * NUMBERS_PER_SLOT + NEWS];
    }

    /** If this is false, the actor may still be seen. */
    public boolean isPlainToSee(int slot, ActorSight sight) {
        int at = slot * NUMBERS_PER_SLOT;
        return sight.plainlyShows(numbers[at + X], numbers[at + Y], numbers[at + Z]);
    }

    void put(ActorSnapshot actor) {
        int at = actor.slot() * NUMBERS_PER_SLOT;
        numbers = IntArrays.grow(numbers, at + NUMBERS_PER_SLOT);
        numbers[at + X] = actor.x();
        numbers[at + Y] = actor.y();
        numbers[at + Z] = actor.isOrdinary() ? actor.z() : NO_LEVEL;
        numbers[at + NEWS] = actor.news();
    }
}
