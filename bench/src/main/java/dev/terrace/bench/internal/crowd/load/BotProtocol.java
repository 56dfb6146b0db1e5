package dev.terrace.bench.internal.crowd.load;

import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;

/**
 * One bot's end of an engine's protocol. It reports what it is told of other players to the bot's {@link SeenPlayers}.
 */
public interface BotProtocol {
    /** The most steps that may await an answer, which is as many as Terrace's own client allows. */
    int MAX_UNANSWERED_STEPS = 2;

    /** Consumes all that remains in a buffer. */
    static byte[] take(ByteBuffer in) {
        byte[] bytes = new byte[in.remaining()];
        in.get(bytes);
        return bytes;
    }

    /** Sends what opens a connection. */
    void greet();

    /** Consumes the complete messages at the buffer's position, and leaves the rest. */
    void read(ByteBuffer in);

    boolean isPlaying();

    default boolean mayStep() {
        return isPlaying();
    }

    /** Sends one step, which ends in this cell. */
    void step(Direction direction, int x, int y);

    /** Whether a step is still unanswered, where the protocol answers steps. */
    default boolean awaitsAnswer() {
        return false;
    }

    /** Whether a cell's tile has not come, where the protocol sends terrain. */
    default boolean lacksTile(int x, int y) {
        return false;
    }

    /** Whether the engine must show a player at this offset, on a field with no pillars. */
    default boolean mustShow(int dx, int dy) {
        return dx * dx + dy * dy <= CrowdField.VIEW_RADIUS_CELLS * CrowdField.VIEW_RADIUS_CELLS;
    }
}
