package dev.terrace.bench.internal.crowd.protocol;

import dev.terrace.bench.internal.crowd.load.BotContext;
import dev.terrace.bench.internal.crowd.load.BotProtocol;
import dev.terrace.world.TerraceException;
import dev.terrace.world.space.Direction;
import java.nio.ByteBuffer;

/**
 * Sends steps of the size of Terrace's to {@code bench/peers/floor}, and checks that no message of that program is
 * missing and that it has read every step.
 */
public final class FloorBotProtocol implements BotProtocol {
    /** A message holds its own number, and the count of the bytes that were read from its bot. */
    public static final int LEAST_MESSAGE_BYTES = 2 * Integer.BYTES;

    /** A step of Terrace's, in a client's WebSocket frame. */
    private static final int STEP_BYTES = 16;

    private final BotContext context;
    private final int messageBytes;
    private int messages;
    private int sentBytes;
    private int answeredBytes;

    public FloorBotProtocol(BotContext context, int messageBytes) {
        this.context = context;
        this.messageBytes = messageBytes;
    }

    @Override
    public void greet() {}

    @Override
    public void read(ByteBuffer in) {
        for (; in.remaining() >= messageBytes; in.position(in.position() + messageBytes)) {
            int number = in.getInt(in.position());
            answeredBytes = in.getInt(in.position() + Integer.BYTES);
            if (number != messages++ || answeredBytes > sentBytes) {
                throw new TerraceException("a bot got a message of the floor that was not its next one");
            }
        }
    }

    @Override
    public boolean isPlaying() {
        return messages > 0;
    }

    @Override
    public boolean mayStep() {
        return isPlaying() && sentBytes - answeredBytes < MAX_UNANSWERED_STEPS * STEP_BYTES;
    }

    @Override
    public void step(Direction direction, int x, int y) {
        sentBytes += STEP_BYTES;
        context.send(ByteBuffer.allocate(STEP_BYTES));
    }

    @Override
    public boolean awaitsAnswer() {
        return answeredBytes < sentBytes;
    }

    @Override
    public boolean mustShow(int dx, int dy) {
        return false;
    }
}
