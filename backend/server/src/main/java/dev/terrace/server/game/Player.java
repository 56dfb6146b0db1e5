package dev.terrace.server.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.game.Channel;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.Panel;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Someone who is online. All that {@link Actor} can set is saved with it. Terrace implements this, and may add to it. */
public interface Player extends Actor {
    UserRole role();

    /** Whether its {@code Joined} or {@code Left} event is only for a move between the servers of a cluster. */
    boolean isInTransit();

    /** Shows it plain text. */
    void tell(String text);

    /** Throws a {@link TerraceException} if the message exceeds the limit in docs/limits.md. */
    <T> void send(Channel<T> channel, T message);

    /** Plays a sound for this player alone. Throws a {@link TerraceException} if the game has no such sound. */
    void playSound(String sound);

    /** Fades to a piece of music, which loops, or to silence for null. It is saved with the player. */
    void setMusic(@Nullable String sound);

    /** Sends it to a cell of any map. */
    void teleport(GameMap map, CellPos to);

    /** Ends its connection, and tells it why. */
    void kick(String reason);

    /**
     * Opens a dialogue, in place of any other. The callback runs once, and never within this call. It gets null if the
     * dialogue is dismissed or replaced, or the player leaves. Cancelling closes it without a call.
     */
    Registration ask(Dialogue dialogue, Consumer<@Nullable Answer> callback);

    /** A dialogue with no title or picture. */
    default Registration ask(String text, List<String> choices, Consumer<@Nullable Answer> callback) {
        return ask(new Dialogue("", "", text, choices), callback);
    }

    /** A dialogue that takes a line of text. */
    default Registration prompt(String text, Consumer<@Nullable Answer> callback) {
        return ask(text, List.of(), callback);
    }

    /** Shows a panel, in place of the one with this name, and sends only what differs. Cancelling hides this version. */
    Registration show(String name, Panel panel, PanelListener listener);

    /** Takes a panel away, if it is open. */
    void hide(String name);

    boolean isShowing(String name);
}
