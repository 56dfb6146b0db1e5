package dev.terrace.client.internal;

import dev.terrace.client.internal.actor.ActorUpdateReader;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.control.ActionReader;
import dev.terrace.client.internal.control.CommandSender;
import dev.terrace.client.internal.control.MovementController;
import dev.terrace.client.internal.control.PlayerActions;
import dev.terrace.client.internal.control.Prediction;
import dev.terrace.client.internal.media.Animations;
import dev.terrace.client.internal.media.SoundMixer;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.client.internal.net.Inbox;
import dev.terrace.client.internal.net.KeyExchange;
import dev.terrace.client.internal.net.LoginSession;
import dev.terrace.client.internal.net.MemoryBudget;
import dev.terrace.client.internal.net.Outbox;
import dev.terrace.client.internal.net.PendingEdits;
import dev.terrace.client.internal.net.PlayerMessages;
import dev.terrace.client.internal.net.ServerConnection;
import dev.terrace.client.internal.net.SignUp;
import dev.terrace.client.internal.net.TrafficTotals;
import dev.terrace.client.internal.shot.ProjectileTracker;
import dev.terrace.client.internal.shot.RemoteProjectiles;
import dev.terrace.client.internal.terrain.KnownMap;
import dev.terrace.client.internal.ui.GameInterface;
import dev.terrace.client.internal.ui.InterfaceReader;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.protocol.internal.codec.LightCodec;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.message.Welcome;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.Channel;
import dev.terrace.world.space.CellPos;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One player's connection, and all that it has been told. One thread, the frame thread, calls everything here and on
 * the parts that it returns. Nothing that they show changes except within {@link #update}.
 */
public final class GameClient implements AutoCloseable {
    private static final String SIGN_UP_COMMAND = "/signup ";

    private final ClientSetup setup;
    private final TrafficTotals traffic = new TrafficTotals();
    private final MemoryBudget budget = new MemoryBudget(ClientLimits.MEMORY_BUDGET_BYTES);
    private final RemoteActors actors = new RemoteActors();
    private final ActorUpdateReader actorUpdates = new ActorUpdateReader(actors, budget);
    private final LocalPlayer player = new LocalPlayer(actors, budget);
    private final ServerConnection connection;
    private final PendingEdits edits;
    private final EditorRequests building;
    private final Prediction prediction;
    private final Outbox outbox;
    private final PlayerMessages messages;
    private final KnownMap map;
    private final ViewportReporter camera;
    private final CommandSender commands;
    private final MovementController movement;
    private final PlayerActions actions;
    private final RemoteProjectiles projectiles;
    private final ProjectileTracker projectileTracker;
    private final LoginSession login;
    private final Animations animations;
    private final SoundMixer sound;
    private final CueReader cues;
    private final GameInterface gameInterface;
    private final InterfaceReader interfaceReader;
    private final EventReader events;

    /** Connects and asks to join. Throws a {@link TerraceException} if the server cannot be reached. */
    public GameClient(Link.Dialer dialer, ClientSetup setup) {
        this.setup = setup;
        connection = new ServerConnection(dialer, setup.workers());
        outbox = new Outbox(connection);
        messages = new PlayerMessages(outbox, connection);
        edits = new PendingEdits(outbox);
        building = new EditorRequests(outbox, this::edit);
        events = new EventReader(edits, building);
        map = new KnownMap(setup.workers(), setup.cache(), outbox, traffic, budget, setup.fetchesImages());
        animations = new Animations(map);
        sound = new SoundMixer(map);
        cues = new CueReader(map, actors, animations, sound);
        camera = new ViewportReporter(outbox, map);
        prediction = new Prediction(map, actors);
        commands = new CommandSender(outbox, actors, prediction);
        movement = new MovementController(commands, actors, prediction);
        gameInterface = new GameInterface(outbox, actors, this::isConnected);
        interfaceReader = new InterfaceReader(gameInterface, actors);
        KeyExchange keys = new KeyExchange(setup.keys(), setup.name(), dialer);
        projectiles = new RemoteProjectiles(map, actors);
        projectileTracker = new ProjectileTracker(projectiles);
        actions = new PlayerActions(commands, prediction, actors, projectileTracker, setup.clockNanos());
        login = new LoginSession(connection, outbox, setup.name(), setup.password(), keys, setup.workers());
    }

    /** From now on a dropped connection is dialled again. Meanwhile all stays as it was last shown. */
    public void resumeWhenDropped() {
        login.resumeWhenDropped();
    }

    /** Whether the session has neither ended nor is being resumed. */
    public boolean isConnected() {
        return endReason() == null && !connection.isResuming();
    }

    /** Whether the connection has dropped, or was sent on to another node, and the player is not back in yet. */
    public boolean isResuming() {
        return endReason() == null && connection.isResuming();
    }

    /** Whether it is resuming because something went wrong, which the player should be told. */
    public boolean isLost() {
        return endReason() == null && connection.isLost();
    }

    /**
     * Takes in what has arrived and what workers have finished, and sends what is due. Call it at the start of each
     * frame. It never waits, and allocates nothing when nothing has happened.
     */
    public void update() {
        long nowNanos = setup.clockNanos().getAsLong();
        try {
            long endBytes = traffic.bytes() + ClientLimits.MAX_BYTES_PER_FRAME;
            for (Inbox.Arrival next;
                    endReason() == null && traffic.bytes() < endBytes && (next = connection.poll()) != null; ) {
                traffic.countMessage(next.sizeBytes());
                apply(next.message(), nowNanos);
            }
            camera.update(actors.self(), isBuilder());
            map.publish();
            animations.update(nowNanos);
            sound.update(nowNanos);
        } catch (TerraceException e) {
            leaveBecauseOf(e);
        }
        projectiles.advance(nowNanos);
        login.showKey();
        if (isResuming()) {
            if (login.resume(nowNanos)) {
                camera.forgetTold();
            }
        } else if (actors.self() != null) {
            movement.update(nowNanos);
            if (edits.size() > 0) {
                edits.send(map.name(), events::answered);
            }
            building.send(edits.size() == 0);
        }
        if (!login.isExchangingKeys()) {
            outbox.flush();
        }
    }

    public void listen(ClientEvents listener) {
        events.setListener(listener);
    }

    /** Why the connection ended, or null while it lasts. Untrusted text. */
    public @Nullable String endReason() {
        return login.endReason();
    }

    /** Whether it ended because someone else has its name. */
    public boolean isNameTaken() {
        return login.isNameTaken();
    }

    public SignUp signUp() {
        return login.signUp();
    }

    /** The name that it logs in with. */
    public String name() {
        return setup.name();
    }

    public KnownMap map() {
        return map;
    }

    public RemoteActors actors() {
        return actors;
    }

    public LocalPlayer player() {
        return player;
    }

    public Animations animations() {
        return animations;
    }

    public SoundMixer sound() {
        return sound;
    }

    public ViewportReporter camera() {
        return camera;
    }

    public CommandSender commands() {
        return commands;
    }

    public MovementController movement() {
        return movement;
    }

    public RemoteProjectiles projectiles() {
        return projectiles;
    }

    public PlayerActions actions() {
        return actions;
    }

    public GameInterface gameInterface() {
        return gameInterface;
    }

    /** Where a window books what it makes of the server's data. */
    public MemoryBudget budget() {
        return budget;
    }

    /** Ends the session, because what the server has sent is wrong or too much. */
    public void leaveBecauseOf(TerraceException fault) {
        login.end((budget.wasExceeded() ? "" : "the server broke the protocol: ") + fault.getMessage());
    }

    public TrafficTotals traffic() {
        return traffic;
    }

    /** The server's settings, which are all 0 until it has answered. */
    public Welcome welcome() {
        return login.welcome();
    }

    public boolean isBuilder() {
        return welcome().builder();
    }

    /** Sends a line of chat, or a command if it starts with a slash. */
    public void say(String line) {
        WorldLimits.checkRange("the length of a chat line", line.length(), 0, Protocol.MAX_CHAT_CHARS);
        if (line.startsWith(SIGN_UP_COMMAND) && signUp().isOffered()) {
            // The password must not travel as chat, which the game hears.
            signUp().request(
                            line.substring(SIGN_UP_COMMAND.length()),
                            refusal -> events.listener()
                                    .onNotice(
                                            refusal == null
                                                    ? "You now have an account. Log in with its password from now on."
                                                    : "No account was made: " + refusal + "."));
        } else {
            messages.say(line);
        }
    }

    public <T> void send(Channel<T> channel, T message) {
        messages.send(GameCodec.encode(channel, message));
    }

    /** Sends a builder's edit of the present map, and keeps it until it is answered. To send an id again is harmless. */
    public void edit(UUID id, Edit edit) {
        edits.add(id, map.name(), edit);
    }

    public PendingEdits pendingEdits() {
        return edits;
    }

    public EditorRequests building() {
        return building;
    }

    /** Leaves. The workers are given last writes to the cache, so let them finish. */
    @Override
    public void close() {
        map.cacheChanges();
        gameInterface.sayLeaving();
        login.end("the client left");
    }

    private void apply(Wire.ServerMessage message, long nowNanos) {
        login.take(message);
        if (message.hasOtherNodes()) {
            connection.learnOf(message.getOtherNodes().getAddressesList());
        }
        if (!message.getEnteredMap().isEmpty()) {
            map.enter(message.getEnteredMap());
            actorUpdates.clear();
            movement.stop();
            if (login.takeEntry()) {
                commands.markDone(outbox.lastSequence());
                edits.startOver();
                building.startOver();
                messages.resume();
            }
        }
        for (Wire.LevelLight light : message.getLightsList()) {
            map.lights().start(light.getZ(), LightCodec.decode(light), nowNanos);
        }
        prediction.read(message);
        interfaceReader.readBeforeActors(message, nowNanos);
        moveActors(message, nowNanos);
        interfaceReader.readAfterActors(message, nowNanos);
        cues.read(message, welcome().viewRadiusCells(), nowNanos);
        if (message.hasOwnState()) {
            player.read(message.getOwnState());
        }
        commands.markDone(message.getDoneSequence());
        ActionReader.read(message, actions, nowNanos);
        projectileTracker.read(message, nowNanos);
        if (!message.getBulk().isEmpty()) {
            // After a teleport, these are the chunks of the new place.
            camera.update(actors.self(), isBuilder());
            map.read(message.getBulk());
        }
        events.read(message);
        if (message.hasGoodbye()) {
            messages.takeGoodbye(message.getGoodbye());
            login.takeGoodbye(message.getGoodbye(), nowNanos);
        }
    }

    private void moveActors(Wire.ServerMessage message, long nowNanos) {
        RemoteActor self = actors.self();
        CellPos before = self == null ? null : self.position();
        actorUpdates.apply(message, prediction::stepNanosAt, nowNanos);
        if (self != null && before != null) {
            movement.noteMove(before, self.position());
        }
    }
}
