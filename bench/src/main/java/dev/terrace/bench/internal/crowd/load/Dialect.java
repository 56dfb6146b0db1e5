package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;

/** One bot's end of an engine's protocol. It reports what it is told of others to the bot's {@link Sightings}. */
public interface Dialect {
    /** As many as Terrace's own client allows. */
    int MAX_UNANSWERED_STEPS = 2;

    /** Sends what opens a connection. */
    void greet();

    /** Takes the whole messages at the buffer's position, and leaves the rest. */
    void read(ByteBuffer in);

    boolean isPlaying();

    default boolean mayStep() {
        return isPlaying();
    }

    /** Sends one step, which ends in this cell. */
    void step(Direction direction, int x, int y);

    /** Whether the engine's rule of range has to show a player at this offset, on a field with no pillars. */
    default boolean mustShow(int dx, int dy) {
        return dx * dx + dy * dy <= Field.VIEW_RADIUS_CELLS * Field.VIEW_RADIUS_CELLS;
    }
}
