package dev.terrace.desktop.game;

import dev.terrace.world.TerraceException;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileType;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the player knows of the world, and what it can ask of the server, which has the last word. While the connection
 * is down, requests are dropped. Frame thread only; that thread also calls the handlers, between frames.
 */
public interface ClientWorld {
    /** The player's own actor, which is the same object for as long as the connection lasts. */
    SeenActor player();

    /** The actors that are in sight now, including the player. */
    List<SeenActor> actors();

    /** The actor that the player has selected with {@link ActionType#TARGET}, or null. */
    @Nullable
    SeenActor target();

    /** The objects nearby, each as it was last seen. {@code key.read(object.properties())} gives their custom data. */
    List<MapObject> objects();

    /**
     * A cell, or null if it is outside its level or its chunk has not arrived. Under fog it is as it was last seen, and
     * holds no tiles until then.
     */
    @Nullable
    SeenCell cell(CellPos at);

    /** The type of a tile that the player has been sent, or null. */
    @Nullable
    TileType tileType(String name);

    /** The walls of a level that have arrived so far. */
    List<SeenWall> walls(int z);

    String mapName();

    /** Whether the connection has dropped and is being dialled again, which happens by itself. */
    boolean isResuming();

    /**
     * Keeps the player moving in a direction of the world, until this is called again. Null stops it. The move is
     * predicted, so it shows at once.
     */
    void steer(@Nullable Direction direction);

    /**
     * Starts to walk to a cell of the player's level, or as near to it as possible. Returns false if the player can get
     * no nearer.
     */
    boolean walkTo(int x, int y);

    /** Takes off, or rises a level. */
    void ascend();

    /** Sinks a level, or lands. */
    void descend();

    /** Asks to act on an actor. It does nothing if that actor is no longer in sight. */
    void act(ActionType action, SeenActor actor);

    void act(ActionType action, MapObject object);

    /**
     * Sends a line of chat, or a command if it starts with a slash. Throws a {@link TerraceException} if it is too
     * long.
     */
    void say(String line);

    /** Throws a {@link TerraceException} if the message is too big. */
    <T> void send(Channel<T> channel, T message);

    /** Adds a handler for a channel. A message that is not of the channel's type is logged and dropped. */
    <T> void onMessage(Channel<T> channel, Consumer<? super T> handler);

    /** Adds a handler for a kind of event. Handlers are called in the order in which they were added. */
    <E extends ClientEvent> void on(Class<E> type, Consumer<? super E> handler);
}
