package dev.terrace.server.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.game.Channel;
import dev.terrace.world.space.CellPos;

/** Someone who is online. All that {@link Actor} can set is saved with it. Terrace implements this, and may add to it. */
public interface Player extends Actor {
    UserRole role();

    /** Whether its {@code Joined} or {@code Left} event is only for a move between the servers of a cluster. */
    boolean isInTransit();

    /** Shows it plain text. */
    void tell(String text);

    /** Throws a {@link TerraceException} if the message exceeds the limit in docs/limits.md. */
    <T> void send(Channel<T> channel, T message);

    /** Sends it to a cell of any map. */
    void teleport(GameMap map, CellPos to);

    /** Ends its connection, and tells it why. */
    void kick(String reason);
}
