package dev.terrace.bench.internal.crowd.load;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * What a {@link BotProtocol} is given to work with.
 *
 * @param number the bot's number, counted from 0
 * @param x the x of the cell where the bot starts
 * @param socket writes all of a buffer
 */
public record BotContext(int number, int x, int y, Consumer<ByteBuffer> socket, SeenPlayers seenPlayers) {
    private static final String NAME_PREFIX = "bot";

    public static String nameOf(int number) {
        return NAME_PREFIX + number;
    }

    public static int numberOf(String name) {
        return Integer.parseInt(name.substring(NAME_PREFIX.length()));
    }

    public BotContext withNumber(int number) {
        return new BotContext(number, x, y, socket, seenPlayers);
    }

    public String name() {
        return nameOf(number);
    }

    public void send(ByteBuffer bytes) {
        socket.accept(bytes);
    }
}
