package dev.terrace.bench.internal.crowd.load;

import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * What a dialect is given.
 *
 * @param number counts the bots from 0
 * @param x where the bot starts
 * @param socket writes all of a buffer
 */
public record Seat(int number, int x, int y, Consumer<ByteBuffer> socket, Sightings sightings) {
    public static String nameOf(int number) {
        return "bot" + number;
    }

    public String name() {
        return nameOf(number);
    }

    public void send(ByteBuffer bytes) {
        socket.accept(bytes);
    }
}
