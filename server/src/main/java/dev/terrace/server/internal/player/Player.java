package dev.terrace.server.internal.player;

import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.codec.Values;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.disclosure.Disclosure;
import dev.terrace.server.internal.map.EditQueue;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.storage.Saver;
import dev.terrace.sim.internal.Input;
import dev.terrace.sim.internal.model.Actor;
import dev.terrace.sim.internal.model.Event;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.SavedPlayer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Someone who has logged in, until their actor has left its last map. Tick thread only. */
public final class Player {
    private final String name;
    private final int actorId;
    private final Peer peer;
    private final Disclosure disclosure;
    private final CommandQueue commands;
    private final Saver saver;
    private RunningMap map;
    private @Nullable SavedPlayer lastSaved;
    private Event.@Nullable PortalTaken portal;
    private boolean leavingMap;

    Player(String name, int actorId, Peer peer, RunningMap map, Disclosure disclosure, Saver saver) {
        this.name = name;
        this.actorId = actorId;
        this.peer = peer;
        this.map = map;
        this.disclosure = disclosure;
        this.saver = saver;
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
    public @Nullable Actor actor() {
        return map.simulation().actor(actorId);
    }

    /** Shows it plain text. */
    public void tell(String text) {
        disclosure.tell(text);
    }

    Peer peer() {
        return peer;
    }

    Disclosure disclosure() {
        return disclosure;
    }

    boolean isIdle() {
        return !leavingMap && commands.isEmpty() && peer.unreadCount() == 0 && disclosure.isIdle();
    }

    void join(RunningMap next, SavedPlayer state, String appearance) {
        map = next;
        leavingMap = false;
        next.submit(new Input.Join(actorId, state, appearance));
    }

    /** Takes in a message. Throws a {@link TerraceException} for a bad one. */
    void read(Wire.ClientMessage message, EditQueue edits, long tick) {
        disclosure.read(message, tick);
        commands.add(message.getCommandsList());
        for (Wire.Edit edit : message.getEditsList()) {
            UUID id = Values.id(edit.getId());
            if (peer.isBuilder()) {
                edits.submit(id, map, EditCodec.decode(edit), refusal -> disclosure.editDone(id, refusal));
            } else {
                disclosure.editDone(id, "only a builder may edit");
            }
        }
    }

    void actIfReady() {
        Actor actor = actor();
        Input act = actor == null || leavingMap ? null : commands.next(actor);
        if (act != null) {
            map.submit(act);
        }
    }

    void answer(Event.Acted acted) {
        commands.answer(acted.sequence(), acted.refusal());
    }

    /** Starts to leave its map: for the portal's target, or else for good. */
    void leaveMap(Event.@Nullable PortalTaken through) {
        if (!leavingMap) {
            leavingMap = true;
            portal = through;
            disclosure.leaveMap();
            map.submit(new Input.Leave(actorId));
        }
    }

    boolean isLeavingMap() {
        return leavingMap;
    }

    /** Saves it as it left its map, and returns where it is to be next. */
    SavedPlayer left(SavedPlayer state) {
        commands.clear();
        SavedPlayer next = portal == null ? state : state.movedTo(portal.map(), portal.target());
        save(next);
        return next;
    }

    /** Hands all that has changed of it to the saver. */
    void save() {
        Actor actor = actor();
        if (actor != null) {
            save(map.simulation().save(actor));
        }
        disclosure.save();
    }

    private void save(SavedPlayer state) {
        if (!state.equals(lastSaved)) {
            lastSaved = state;
            saver.write(new Write.Player(state));
        }
    }
}
