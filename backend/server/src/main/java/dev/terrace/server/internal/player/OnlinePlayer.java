package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.access.LoginResult;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.actor.ServerActor;
import dev.terrace.server.internal.cluster.ChatPosition;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.RateLimit;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.server.internal.edit.EditQueue;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.server.internal.ui.OpenInterface;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.actor.ActorChange;
import dev.terrace.world.internal.actor.ActorState;
import dev.terrace.world.internal.command.Command;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Someone who has logged in, until their actor has left its last map. Tick thread only. */
public final class OnlinePlayer {
    private final ServerActor actor;
    private final Peer peer;
    private final Disclosure disclosure;
    private final CommandQueue commands;
    private final ActionRunner actions;
    private final Storage storage;
    private final RateLimit chatRate =
            new RateLimit(ServerLimits.CHAT_LINES_PER_SECOND, ServerLimits.CHAT_LINES_AT_ONCE);
    private final RateLimit messageRate =
            new RateLimit(ServerLimits.GAME_MESSAGES_PER_SECOND, ServerLimits.GAME_MESSAGES_AT_ONCE);

    private final EditorSession editorSession = new EditorSession();

    private LoginResult login;
    private @Nullable ChatPosition heard;
    private @Nullable ActorState lastSaved;
    /** Why the game barred a cell to the steer that awaits its answer, or null. */
    private @Nullable String steerObjection;

    /** The number of the latest command that went to the simulation, and the way back to where the player was then. */
    private int actSequence;

    private ActorChange.@Nullable Return actOrigin;
    private @Nullable PortalTrip trip;
    private boolean leavesForGood;
    private boolean placed;
    private boolean inTransit;
    private int unansweredEdits;
    private long unansweredEditBytes;

    OnlinePlayer(ActorState state, int bodyId, Peer peer, Ticket ticket, Disclosure disclosure, Storage storage) {
        this.peer = peer;
        this.disclosure = disclosure;
        this.storage = storage;
        // A name belongs to one player of the world, so every server works out the same id for it.
        UUID id = UUID.nameUUIDFromBytes(state.name().getBytes(StandardCharsets.UTF_8));
        actor = new ServerActor(id, bodyId, state, disclosure::leaveMap);
        login = ticket.pass();
        heard = ticket.heard();
        inTransit = ticket.stage() == Ticket.Stage.IN_TRANSIT;
        commands = new CommandQueue(disclosure);
        actions = new ActionRunner(this, commands);
    }

    public String name() {
        return actor.name();
    }

    public ServerActor actor() {
        return actor;
    }

    /** The map that it is on, or has just left. */
    public RunningMap map() {
        return requireNonNull(actor.map());
    }

    /** Its body in the simulation, or null while it changes maps. */
    public @Nullable SimActor body() {
        return actor.body();
    }

    /** The action of the command that is being judged, or null if that is no action. */
    public @Nullable ActionType action() {
        return commands.action();
    }

    public ActionRunner actions() {
        return actions;
    }

    /** Shows it plain text. */
    public void tell(String text) {
        disclosure.tell(text);
    }

    public Peer peer() {
        return peer;
    }

    /** Whether it has just come from another server, or is about to go to one. */
    public boolean isInTransit() {
        return inTransit;
    }

    public void setInTransit(boolean inTransit) {
        this.inTransit = inTransit;
    }

    /** How far it had heard the world's chat when it last came to a server or left one, or null before the first. */
    public @Nullable ChatPosition heard() {
        return heard;
    }

    public void setHeard(ChatPosition heard) {
        this.heard = heard;
    }

    /** Whether its connection has ended in a way after which the client may well come back to this server. */
    public boolean mayResume() {
        return peer.endReason() != null && !leavesForGood && !inTransit;
    }

    public void kick(String reason) {
        leavesForGood = true;
        peer.end(reason);
    }

    public EditorSession editorSession() {
        return editorSession;
    }

    public Disclosure disclosure() {
        return disclosure;
    }

    Ticket ticket() {
        return new Ticket(login, placed ? Ticket.Stage.IN_TRANSIT : Ticket.Stage.ACCEPTED, heard);
    }

    /** Sends the player its last answers. Returns false, and sends nothing, while any of its edits is unanswered. */
    boolean tryToFinish() {
        endTrip();
        if (unansweredEdits == 0) {
            disclosure.sendAnswers();
        }
        return unansweredEdits == 0;
    }

    boolean isIdle() {
        return isOnMap()
                && commands.isEmpty()
                && editorSession.isIdle()
                && peer.unreadCount() == 0
                && disclosure.isIdle();
    }

    /** Puts its actor on the map that the actor's state names. */
    void enter(RunningMap map) {
        actor.enter(
                map,
                state ->
                        new SimInput.Join(actor.bodyId(), state, state.profile().appearance()));
    }

    /** Answers the commands that it had sent for the map that it has left, unless the end of a trip will do so. */
    void dropCommands() {
        if (trip == null) {
            commands.clear();
        }
    }

    /** Holds back the answer to its move onto a portal, until it stands on the other map or is back. */
    void startTrip(String destination) {
        trip = new PortalTrip(actSequence, destination, requireNonNull(actOrigin), false);
    }

    /** Sends it back if a portal has just brought it to its map, and returns whether it did. */
    boolean turnBack() {
        if (trip == null || trip.refused() || !trip.destination().equals(map().name())) {
            return false;
        }
        trip = trip.asRefused();
        actor.change(trip.back());
        return true;
    }

    boolean hasBeenPlaced() {
        return placed;
    }

    boolean isOnMap() {
        return actor.phase() == ServerActor.Phase.ON_MAP;
    }

    /** Starts to tell it of its map, and returns whether this is the first map since it logged in. */
    boolean placed() {
        SimActor body = body();
        if (body == null) {
            return false;
        }
        disclosure.enter(map(), body);
        endTrip();
        boolean first = !placed;
        placed = true;
        return first;
    }

    /**
     * Takes in the parts of a message that change only this player's own state, so it may be a task of a parallel phase.
     * Throws a {@link TerraceException} for a bad one.
     */
    void readOwn(Wire.ClientMessage message, long tick) {
        disclosure.read(message, tick);
        commands.add(message.getCommandsList());
    }

    /** Whether a message has anything that {@link #readOwn} does not take in. */
    static boolean hasRequests(Wire.ClientMessage message) {
        return message.hasBuild()
                || message.hasSelection()
                || message.hasSignUp()
                || message.getLeaving()
                || message.getEditsCount()
                                + message.getChatCount()
                                + message.getGameMessagesCount()
                                + message.getAnswersCount()
                        > 0;
    }

    /** Takes in the parts of a message that are for the map or the game. Throws a {@link TerraceException} for a bad one. */
    void readRequests(Wire.ClientMessage message, PlayerListener game, long tick) {
        peer.countRead(message.getChatCount() + message.getGameMessagesCount());
        if (message.hasBuild()) {
            readBuild(message.getBuild());
        }
        message.getEditsList().forEach(edit -> readEdit(edit));
        readWithin(chatRate, tick, message.getChatList(), text -> game.said(this, text));
        readWithin(
                messageRate,
                tick,
                message.getGameMessagesList(),
                custom -> game.received(this, GameCodec.received(custom)));
        readWithin(messageRate, tick, message.getAnswersList(), answer -> readAnswer(answer, game));
        if (message.hasSelection()) {
            readWithin(
                    messageRate,
                    tick,
                    List.of(message.getSelection()),
                    chosen -> game.selected(this, disclosure.resolve(chosen)));
        }
        leavesForGood |= message.getLeaving();
    }

    void signUp(LoginService logins, String password, long tick) {
        logins.signUp(peer, login, password, tick, (standing, refusal) -> {
            login = standing;
            disclosure.signUpDone(refusal);
        });
    }

    boolean hasWaitingCommands() {
        return commands.peek() != null;
    }

    void actIfReady(PlayerListener game, long tick) {
        if (!actions.runLeading(game, tick)) {
            return;
        }
        SimActor body = body();
        SimInput.Act act = body == null ? null : commands.next(body);
        if (act == null) {
            return;
        }
        steerObjection = null;
        if (act.command() instanceof Command.Steer steer && game.judgesMoves()) {
            SteerVetoes vetoes = new SteerVetoes(this, game);
            act = new SimInput.Act(act.actorId(), act.sequence(), vetoes.limit(requireNonNull(body), steer));
            steerObjection = vetoes.objection();
        }
        String objection = game.objectionTo(this, act.command());
        if (objection != null) {
            commands.answer(act.sequence(), Refusal.POLICY, objection);
        } else if (isOnMap()) {
            actSequence = act.sequence();
            actOrigin = new ActorChange.Return(
                    map().name(), requireNonNull(body).position(), body.motion().centre());
            map().submit(actions.submit(act, game.actions(), tick));
        }
    }

    void answer(SimEvent.Acted acted) {
        if (trip != null) {
            return;
        }
        Refusal refusal = acted.refusal();
        if (steerObjection != null) {
            commands.answer(acted.sequence(), Refusal.POLICY, steerObjection);
        } else {
            commands.answer(acted.sequence(), refusal, refusal == null ? "" : refusal.message());
        }
    }

    /**
     * Saves the player if it has changed. A change is saved with the tick that made it, before it takes effect. It may be a
     * task of a parallel phase.
     */
    void save(RunningMaps maps) {
        ActorState state = actor.stateAfterChanges();
        if (actor.phase() == ServerActor.Phase.LEAVING && maps.find(state.map()) == null) {
            // A map on another server gets the player by the hand-over, in a commit of its own.
            state = state.movedTo(actor.mapName(), actor.state().position());
        }
        if (!state.equals(lastSaved)) {
            lastSaved = state;
            Write write = new Write.Player(state);
            storage.phase().whenSerial(() -> storage.saver().write(write));
        }
        disclosure.save();
    }

    private void endTrip() {
        if (trip == null) {
            return;
        }
        if (trip.refused()) {
            disclosure.refuse(trip.sequence(), Refusal.POLICY, "There is no room on the other side.");
        }
        trip = null;
        commands.clear();
    }

    private void readEdit(Wire.Edit wire) {
        UUID id = ValueCodec.id(wire.getId());
        if (!peer.isBuilder()) {
            disclosure.editDone(id, "only a builder may edit");
            return;
        }
        Edit edit = EditCodec.decode(wire);
        int sizeBytes = wire.getSerializedSize();
        unansweredEdits++;
        unansweredEditBytes += sizeBytes;
        EditQueue.Receipt receipt = refusal -> {
            unansweredEdits--;
            unansweredEditBytes -= sizeBytes;
            disclosure.editDone(id, refusal);
        };
        if (unansweredEditBytes > ServerLimits.MAX_UNANSWERED_EDIT_BYTES) {
            map().edits()
                    .refuse(
                            id,
                            "more than " + (ServerLimits.MAX_UNANSWERED_EDIT_BYTES >> 20)
                                    + " MiB of your edits are unanswered",
                            receipt);
        } else if (wire.getMap().isEmpty() || wire.getMap().equals(map().name())) {
            if (editorSession.cursor() != null) {
                map().edits().snapshotIfFirstOfDay(name());
            }
            map().edits().submit(name(), id, edit, receipt);
        } else {
            map().edits().refuse(id, "the builder is no longer on the map that the edit was made on", receipt);
        }
    }

    private void readAnswer(Wire.Answer answer, PlayerListener game) {
        OpenInterface open = game.interfaceOf(this);
        if (open != null && answer.getDismissed()) {
            open.dismiss(answer.getToken());
        } else if (open != null) {
            open.answer(answer.getToken(), answer.getChoice(), answer.getText());
        }
    }

    private void readBuild(Wire.Build build) {
        if (peer.isBuilder()) {
            editorSession.take(build);
        } else if (!build.getRequestId().isEmpty()) {
            disclosure.editDone(ValueCodec.id(build.getRequestId()), "only a builder may edit");
        }
    }

    private <T> void readWithin(RateLimit rate, long tick, List<T> items, Consumer<T> reader) {
        for (T item : items) {
            if (!rate.tryTake(1, tick)) {
                tell("You are sending too fast, and some of it was dropped.");
                return;
            }
            reader.accept(item);
        }
    }
}
