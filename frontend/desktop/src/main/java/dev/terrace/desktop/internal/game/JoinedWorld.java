package dev.terrace.desktop.internal.game;

import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.desktop.game.ClientEvent;
import dev.terrace.desktop.game.ClientWorld;
import dev.terrace.desktop.game.SeenActor;
import dev.terrace.desktop.game.SeenCell;
import dev.terrace.desktop.game.SeenWall;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.game.Channel;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import dev.terrace.world.tile.TileType;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A connection as a game sees it. */
public final class JoinedWorld implements ClientWorld, AutoCloseable {
    private final JoinedClient connection;
    private final GameClient client;
    private final ClientEventQueue events;
    private final WebSockets sockets;
    private final Int2ObjectMap<SeenActorHandle> handlesById = new Int2ObjectOpenHashMap<>();
    private final SeenActorHandle player;
    private LongSupplier frameNanos = System::nanoTime;
    private @Nullable Direction steered;
    private String announcedMap = "";
    private boolean announcedEnd;

    /**
     * Takes ownership of a connection and its sockets. The player must be placed already, and the client must report to
     * {@code events}.
     */
    public JoinedWorld(JoinedClient connection, ClientEventQueue events, WebSockets sockets) {
        this.connection = connection;
        this.events = events;
        this.sockets = sockets;
        client = connection.client();
        client.resumeWhenDropped();
        player = handleOf(requireNonNull(client.actors().self()));
    }

    public JoinedClient connection() {
        return connection;
    }

    public GameClient client() {
        return client;
    }

    /** Calls the handlers with all that has happened since the last time. */
    public void dispatch() {
        if (!announcedMap.equals(mapName())) {
            announcedMap = mapName();
            events.add(new ClientEvent.EnteredMap(announcedMap));
        }
        String reason = client.endReason();
        if (reason != null && !announcedEnd) {
            announcedEnd = true;
            events.add(new ClientEvent.Disconnected(reason));
        }
        events.dispatch();
    }

    @Override
    public SeenActor player() {
        return player;
    }

    @Override
    public List<SeenActor> actors() {
        return client.actors().all().stream().<SeenActor>map(this::handleOf).toList();
    }

    @Override
    public @Nullable SeenActor target() {
        RemoteActor target = client.player().target();
        return target == null ? null : handleOf(target);
    }

    @Override
    public List<MapObject> objects() {
        return client.map().objects().all();
    }

    @Override
    public @Nullable SeenCell cell(CellPos at) {
        return new TerrainReader(client.map()).cell(at);
    }

    @Override
    public @Nullable TileType tileType(String name) {
        return client.map().definitions().find(name);
    }

    @Override
    public List<SeenWall> walls(int z) {
        return new TerrainReader(client.map()).walls(z);
    }

    @Override
    public String mapName() {
        return client.map().name();
    }

    @Override
    public boolean isResuming() {
        return client.isResuming();
    }

    /**
     * Passes null on only if the game was steering, so that a game which calls this with null in each frame does not
     * cancel the stock keys.
     */
    @Override
    public void steer(@Nullable Direction direction) {
        if (direction != null || steered != null) {
            steered = direction;
            client.movement().hold(direction);
        }
    }

    @Override
    public boolean walkTo(int x, int y) {
        steer(null);
        return isOnline() && client.movement().walkTo(x, y);
    }

    @Override
    public void ascend() {
        ifOnline(client.movement()::ascend);
    }

    @Override
    public void descend() {
        ifOnline(client.movement()::descend);
    }

    /** An actor that has left sight is ignored, since its id may belong to another actor by now. */
    @Override
    public void act(ActionType action, SeenActor actor) {
        if (actor instanceof SeenActorHandle handle && handle.isInSight()) {
            ifOnline(() -> client.commands().act(action, handle.actor()));
        }
    }

    @Override
    public void act(ActionType action, MapObject object) {
        ifOnline(() -> client.commands().act(action, object));
    }

    @Override
    public void say(String line) {
        ifOnline(() -> client.say(line));
    }

    @Override
    public <T> void send(Channel<T> channel, T message) {
        ifOnline(() -> client.send(channel, message));
    }

    @Override
    public <T> void onMessage(Channel<T> channel, Consumer<? super T> handler) {
        events.onMessage(channel, handler);
    }

    @Override
    public <E extends ClientEvent> void on(Class<E> type, Consumer<? super E> handler) {
        events.on(type, handler);
    }

    /** Sends the game's last requests, and leaves the server. */
    @Override
    public void close() {
        try (sockets;
                connection) {
            client.update();
        }
    }

    /**
     * Uses the scene's frame time for actors' positions, so that what a game draws at an actor's centre moves with its
     * picture.
     */
    void keepTimeWith(LiveScene live) {
        frameNanos = live::frameNanos;
    }

    ClientEventQueue events() {
        return events;
    }

    SeenActorHandle handleOf(RemoteActor actor) {
        SeenActorHandle handle = handlesById.get(actor.id());
        if (handle == null || !handle.actor().equals(actor)) {
            handle = new SeenActorHandle(client, actor, () -> frameNanos.getAsLong());
            handlesById.put(actor.id(), handle);
        }
        return handle;
    }

    private boolean isOnline() {
        return client.endReason() == null
                && !client.isResuming()
                && client.actors().self() != null;
    }

    private void ifOnline(Runnable request) {
        if (isOnline()) {
            request.run();
        }
    }
}
