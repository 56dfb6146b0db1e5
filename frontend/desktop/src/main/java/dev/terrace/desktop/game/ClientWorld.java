package dev.terrace.desktop.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the player knows of the world, and what it can ask of the server, which has the last word. While the connection
 * is down, requests are dropped. Frame thread only; that thread also calls the handlers, between frames.
 */
public interface ClientWorld {
    /** The same object for as long as the connection lasts. */
    SeenActor player();

    /** Those in sight now, the player among them. */
    List<SeenActor> actors();

    /** The actor that the player has selected with {@link ActionType#TARGET}, or null. */
    @Nullable
    SeenActor target();

    /** Those nearby, each as it was last seen. {@code key.read(object.properties())} gives their custom data. */
    List<MapObject> objects();

    String mapName();

    /** Whether the connection has dropped and is being dialled again, which happens by itself. */
    boolean isResuming();

    /** Moves the player this way in the world until it is told another, or null to stop. It is predicted. */
    void steer(@Nullable Direction direction);

    /** Starts to walk to a cell of the player's level, or as near as it can. Returns false if it gets no nearer. */
    boolean walkTo(int x, int y);

    /** Takes off, or rises a level. */
    void ascend();

    /** Sinks a level, or lands. */
    void descend();

    /** Does nothing to one that is no longer in sight. */
    void act(ActionType action, SeenActor actor);

    void act(ActionType action, MapObject object);

    /** Sends a line of chat, or a command if it starts with a slash. Throws a {@link TerraceException} if it is too long. */
    void say(String line);

    /** Throws a {@link TerraceException} if the message is too big. */
    <T> void send(Channel<T> channel, T message);

    /** Adds a handler. A message that is not of the channel's type is logged and dropped. */
    <T> void onMessage(Channel<T> channel, Consumer<? super T> handler);

    /** Adds a handler. Handlers are called in the order in which they were added. */
    <E extends ClientEvent> void on(Class<E> type, Consumer<? super E> handler);
}
