package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.access.LoginResult;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.RateLimit;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.map.RunningMaps;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.sim.internal.SimInput;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.sim.internal.model.SimEvent;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Profile;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.actor.SavedPlayer;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.space.CellPos;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Someone who has logged in, until their actor has left its last map. Tick thread only. */
public final class OnlinePlayer {
    private record Destination(String map, CellPos cell) {}

    private final String name;
    private final int actorId;
    private final Peer peer;
    private final LoginResult pass;
    private final Disclosure disclosure;
    private final CommandQueue commands;
    private final Saver saver;
    private final RateLimit chatRate =
            new RateLimit(ServerLimits.CHAT_LINES_PER_SECOND, ServerLimits.CHAT_LINES_AT_ONCE);
    private final RateLimit messageRate =
            new RateLimit(ServerLimits.GAME_MESSAGES_PER_SECOND, ServerLimits.GAME_MESSAGES_AT_ONCE);
    /** What the game asked for while the actor was between two maps. */
    private final List<SimInput> forNextMap = new ArrayList<>();

    private final EditorSession desk = new EditorSession();
    private RunningMap map;
    private Profile profile;
    /** As it was when it last joined or left a map. */
    private SavedPlayer lastKnown;

    private @Nullable SavedPlayer lastSaved;
    private @Nullable Destination destination;
    /** Why the game barred a cell to the steer that awaits its answer, or null. */
    private @Nullable String steerObjection;

    private boolean leavingMap;

    /** It has left one map and not joined another. */
    private boolean offMap;

    private boolean placed;
    private boolean inTransit;
    private int unansweredEdits;
    private long unansweredEditBytes;

    OnlinePlayer(
            SavedPlayer state,
            int actorId,
            Peer peer,
            Ticket ticket,
            RunningMap map,
            Disclosure disclosure,
            Saver saver) {
        this.actorId = actorId;
        this.peer = peer;
        this.map = map;
        this.disclosure = disclosure;
        this.saver = saver;
        pass = ticket.pass();
        inTransit = ticket.stage() == Ticket.Stage.IN_TRANSIT;
        name = state.name();
        profile = state.profile();
        lastKnown = state;
        commands = new CommandQueue(disclosure);
    }

    public String name() {
        return name;
    }

    /** The same on every map, and never used again while the server runs. */
    public int actorId() {
        return actorId;
    }

    public RunningMap map() {
        return map;
    }

    /** Its actor, or null between two maps. */
    public @Nullable SimActor actor() {
        return map.simulation().actor(actorId);
    }

    /** All that would be saved of it now. */
    public SavedPlayer state() {
        SimActor actor = actor();
        SavedPlayer state =
                actor == null || offMap ? lastKnown : map.simulation().save(actor);
        return (offMap ? LateInputs.apply(state, forNextMap) : state).withProfile(profile);
    }

    public Profile profile() {
        return profile;
    }

    public void setProfile(Profile profile) {
        this.profile = profile;
        if (!leavingMap) {
            map.actorMessages().setProfile(actorId, profile);
        }
    }

    /** The action of the command that is being judged, or null if that is no action. */
    public @Nullable ActionType action() {
        return commands.action();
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

    public EditorSession desk() {
        return desk;
    }

    public Disclosure disclosure() {
        return disclosure;
    }

    /** Gives an input about its actor to the map that it is on, or is on its way to. */
    public void submit(SimInput input) {
        if (leavingMap) {
            forNextMap.add(input);
        } else {
            map.submit(input);
        }
    }

    /** Sends it to a cell of another map. */
    public void travel(String mapName, CellPos cell) {
        destination = new Destination(mapName, cell);
        leaveMap();
    }

    Ticket ticket() {
        return new Ticket(pass, placed ? Ticket.Stage.IN_TRANSIT : Ticket.Stage.ACCEPTED);
    }

    /** Sends what is left to say to it, or returns false while an edit of its is not answered. */
    boolean tryToFinish() {
        if (unansweredEdits == 0) {
            disclosure.sendAnswers();
        }
        return unansweredEdits == 0;
    }

    boolean isIdle() {
        return !leavingMap && commands.isEmpty() && desk.isIdle() && peer.unreadCount() == 0 && disclosure.isIdle();
    }

    void join(RunningMap next, SavedPlayer state) {
        map = next;
        lastKnown = state;
        leavingMap = false;
        offMap = false;
        next.actorMessages().setProfile(actorId, profile);
        next.submit(new SimInput.Join(actorId, state, profile.appearance()));
        forNextMap.forEach(next::submit);
        forNextMap.clear();
    }

    /** Starts to tell it of its map, and returns whether this is its first. */
    boolean placed() {
        SimActor actor = actor();
        if (actor == null || leavingMap) {
            return false;
        }
        disclosure.enter(map, actor);
        boolean first = !placed;
        placed = true;
        return first;
    }

    /** Takes in a message. Throws a {@link TerraceException} for a bad one. */
    void read(Wire.ClientMessage message, EditQueue edits, PlayerListener hooks, long tick) {
        disclosure.read(message, tick);
        commands.add(message.getCommandsList());
        message.getEditsList().forEach(edit -> readEdit(edit, edits));
        if (message.hasBuild()) {
            readBuild(message.getBuild());
        }
        readWithin(chatRate, tick, message.getChatList(), text -> hooks.said(this, text));
        readWithin(messageRate, tick, message.getGameMessagesList(), custom -> hooks.received(this, custom));
    }

    void actIfReady(PlayerListener hooks) {
        SimActor actor = actor();
        SimInput.Act act = actor == null || leavingMap ? null : commands.next(actor);
        if (act == null) {
            return;
        }
        steerObjection = null;
        if (act.command() instanceof Command.Steer steer && hooks.judgesMoves()) {
            SteerVetoes vetoes = new SteerVetoes(this, hooks);
            act = new SimInput.Act(actorId, act.sequence(), vetoes.limit(requireNonNull(actor), steer));
            steerObjection = vetoes.objection();
        }
        String objection = hooks.objectionTo(this, act.command());
        if (objection != null) {
            commands.answer(act.sequence(), Refusal.POLICY, objection);
        } else if (!leavingMap) {
            map.submit(act);
        }
    }

    void answer(SimEvent.Acted acted) {
        Refusal refusal = acted.refusal();
        if (steerObjection != null) {
            commands.answer(acted.sequence(), Refusal.POLICY, steerObjection);
        } else {
            commands.answer(acted.sequence(), refusal, refusal == null ? "" : refusal.message());
        }
    }

    /** Starts to leave its map: for its destination, or else for good. */
    void leaveMap() {
        if (!leavingMap) {
            leavingMap = true;
            disclosure.leaveMap();
            map.submit(new SimInput.Leave(actorId));
        }
    }

    /** Takes its state as it left its map, and returns where it is to be next. */
    SavedPlayer left(SavedPlayer state) {
        commands.clear();
        leavingMap = true;
        offMap = true;
        lastKnown = destination == null ? state : state.movedTo(destination.map(), destination.cell());
        destination = null;
        return lastKnown;
    }

    /** Takes it off a map that has stopped running, with what was still to happen to it there. */
    SavedPlayer rescue() {
        SavedPlayer state = state();
        disclosure.leaveMap();
        forNextMap.addAll(0, map.inputsFor(actorId));
        return left(state);
    }

    /** Whether it has set out for another map, and its own has not let it go yet. */
    boolean isSettingOut() {
        return destination != null && !offMap;
    }

    /** Takes it off its map without the tick that this would take, as there will be none. */
    SavedPlayer cutShort() {
        return left(LateInputs.apply(state(), map.inputsFor(actorId)));
    }

    /** Hands all that has changed of it to the saver. */
    void save(RunningMaps maps) {
        SavedPlayer state = offMap ? state() : stateAfterInputs(maps);
        if (!state.equals(lastSaved)) {
            lastSaved = state;
            saver.write(new Write.Player(state));
        }
        disclosure.save();
    }

    /** What the game asks for takes effect in the next tick, but is saved with the rest of the tick that asked. */
    private SavedPlayer stateAfterInputs(RunningMaps maps) {
        SavedPlayer state = LateInputs.apply(state(), map.inputsFor(actorId));
        // A map on another server gets the player by the hand-over, in a commit of its own.
        if (destination != null && maps.find(destination.map()) != null) {
            state = state.movedTo(destination.map(), destination.cell());
        }
        return forNextMap.isEmpty() ? state : LateInputs.apply(state, forNextMap);
    }

    private void readEdit(Wire.Edit wire, EditQueue edits) {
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
            edits.refuse(
                    id,
                    "more than " + (ServerLimits.MAX_UNANSWERED_EDIT_BYTES >> 20) + " MiB of your edits are unanswered",
                    receipt);
        } else if (wire.getMap().isEmpty() || wire.getMap().equals(map.name())) {
            edits.submit(id, map, edit, receipt);
        } else {
            edits.refuse(id, "the builder is no longer on the map that the edit was made on", receipt);
        }
    }

    private void readBuild(Wire.Build build) {
        if (peer.isBuilder()) {
            desk.take(build);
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
