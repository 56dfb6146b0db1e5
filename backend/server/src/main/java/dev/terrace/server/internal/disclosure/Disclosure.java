package dev.terrace.server.internal.disclosure;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.ServerMessageWriter;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.proto.ProtoMessage;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.delivery.ActorPacer;
import dev.terrace.server.internal.delivery.BulkChannel;
import dev.terrace.server.internal.delivery.Pacer;
import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.Refusal;
import dev.terrace.world.game.ActionDefinition;
import dev.terrace.world.game.ActionType;
import dev.terrace.world.internal.command.Command;
import dev.terrace.world.internal.command.Subject;
import dev.terrace.world.internal.media.MediaLimits;
import dev.terrace.world.map.MapObject;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.ChunkPos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * All that one player's client is told passes through here, and leaves as one message a tick. Tick thread only, but
 * {@link #offer} and {@link #send(long, List)} may be a task of a parallel phase.
 */
public final class Disclosure {
    private final Peer peer;
    private final WorldSettings settings;
    private final Storage storage;
    private final ServerMessageWriter out = new ServerMessageWriter();
    private final BulkChannel channel;
    private final ActorPacer actorPacer;
    private final InterfaceFeed interfaceFeed = new InterfaceFeed(out, this::showIcon);
    private final Set<String> icons = new LinkedHashSet<>();
    private final List<String> ownSounds = new ArrayList<>();
    private final ActionFeed actions = new ActionFeed();
    private @Nullable MapView view;

    /** Object ids do not start again on a new map, or an action aimed on the last map could hit something on this one. */
    private int lastObjectId;

    private int radiusChunks = 1;
    private @Nullable CellPos camera;
    private boolean editing;
    private int doneSequence;
    private int toldSequence;
    private boolean toldSavingFails;
    private List<String> toldAddresses = List.of();

    public Disclosure(Peer peer, WorldSettings settings, Storage storage) {
        this.peer = peer;
        channel = new BulkChannel(
                peer.wantsZlib(), peer.wantsShortDeltas(), peer.isInstant() ? Pacer.fullyOpen() : new Pacer());
        actorPacer = new ActorPacer(peer.takesPackedActors());
        this.settings = settings;
        this.storage = storage;
        out.message(
                Wire.ServerMessage.WELCOME_FIELD_NUMBER,
                Wire.Welcome.newBuilder()
                        .setTickMs(Protocol.TICK_MS)
                        .setStepTicks(settings.stepTicks())
                        .setViewRadiusCells(settings.viewRadiusCells())
                        .setMaxViewDistanceCells(settings.viewDistanceCells())
                        .setBuilder(peer.isBuilder())
                        .setMaySignUp(peer.maySignUp())
                        .setResumeToken(peer.resumeToken())
                        .build());
    }

    /** Takes the parts of a message that concern what is sent. Throws a {@link TerraceException} for a bad one. */
    public void read(Wire.ClientMessage message, long tick) {
        if (message.hasView()) {
            Wire.View asked = message.getView();
            long cells = Math.min(Integer.toUnsignedLong(asked.getDistanceCells()), settings.viewDistanceCells());
            radiusChunks = (int) Math.max(1, (cells + ChunkPos.SIDE_CELLS - 1) / ChunkPos.SIDE_CELLS);
            camera = asked.hasCamera() && peer.isBuilder() ? ValueCodec.cell(asked.getCamera()) : null;
        }
        editing |= message.hasBuild();
        channel.acknowledge(message.getReceivedBulkBytes(), message.getBusyMs(), tick);
        if (message.getReceipt()) {
            actorPacer.acknowledge(tick);
        }
        if (view != null) {
            view.read(message);
        }
    }

    /** Starts to tell of a map on which the player has been placed. Does nothing if it is telling of one. */
    public void enter(RunningMap map, SimActor self) {
        if (view == null) {
            channel.restart();
            view = new MapView(map, self, peer.isBuilder(), channel, actorPacer, storage, () -> ++lastObjectId);
            out.text(Wire.ServerMessage.ENTERED_MAP_FIELD_NUMBER, map.name());
            icons.forEach(view::showIcon);
        }
    }

    public boolean isTellingOfMap() {
        return view != null;
    }

    public void leaveMap() {
        save();
        view = null;
    }

    public Subject resolve(Wire.Interact interact) {
        return view == null ? new Subject.Unknown() : view.resolve(interact);
    }

    /**
     * The same command, but aimed at nothing if the player does not see its subject now. A game is asked before the
     * simulation runs a command, and its answer about a hidden thing would tell the player something of it.
     */
    public Command withoutHiddenSubject(Command command) {
        return command instanceof Command.Interact interact && (view == null || !view.sees(interact.subject()))
                ? new Command.Interact(interact.interaction(), new Subject.Unknown())
                : command;
    }

    /** What the player may know of an object that it sees, or null if that is nothing. */
    public @Nullable MapObject appearanceOf(MapObject object) {
        return view == null ? null : view.appearanceOf(object);
    }

    public void select(Subject subject) {
        if (view != null) {
            view.select(subject);
        }
    }

    /** The body ids of those of the client's actors that the player sees. */
    public List<Integer> resolve(Wire.Selection selection) {
        return view == null ? List.of() : view.resolve(selection);
    }

    public InterfaceFeed interfaceFeed() {
        return interfaceFeed;
    }

    /** All commands up to this one have been answered. */
    public void done(int sequence) {
        doneSequence = sequence;
    }

    public void refuse(int sequence, Refusal refusal, String message) {
        queue(
                Wire.ServerMessage.REFUSED_FIELD_NUMBER,
                Wire.Refused.newBuilder()
                        .setSequence(sequence)
                        .setCode(refusal.code())
                        .setMessage(message)
                        .build());
    }

    /** Tells of the game's actions if they have changed. Call it in every tick, before {@link #send}. */
    public void offer(List<ActionDefinition> offered, ToIntFunction<ActionDefinition> cooldownTicksLeft) {
        if (view != null) {
            actions.write(out, offered, cooldownTicksLeft);
        }
    }

    /** Tells how long an action's cooldown still lasts. */
    public void correctCooldown(ActionType action) {
        actions.correct(action);
    }

    public void tell(String text) {
        queue(
                Wire.ServerMessage.NOTICES_FIELD_NUMBER,
                Wire.Notice.newBuilder().setText(text).build());
    }

    public void chat(String speaker, String text, boolean teamOnly) {
        Wire.Notice.Chat.Builder chat =
                Wire.Notice.Chat.newBuilder().setSpeaker(speaker).setText(text).setTeamOnly(teamOnly);
        queue(
                Wire.ServerMessage.NOTICES_FIELD_NUMBER,
                Wire.Notice.newBuilder().setChat(chat).build());
    }

    /** Tells the client of the game's sprite of this name, if there is one, here and on each later map. */
    public void showIcon(String sprite) {
        if (icons.size() < MediaLimits.MAX_FILES && icons.add(sprite) && view != null) {
            view.showIcon(sprite);
        }
    }

    /** The sound waits while the player is between two maps, so that one which goes with a teleport is heard. */
    public void playSound(String name) {
        if (ownSounds.size() < MediaLimits.MAX_LIVE_SOUNDS) {
            ownSounds.add(name);
        }
    }

    public void fell(int levels) {
        queue(
                Wire.ServerMessage.NOTICES_FIELD_NUMBER,
                Wire.Notice.newBuilder().setFellLevels(levels).build());
    }

    /** Tells an editor of something, in place of any news of that kind that has not left yet. */
    public void tellEditor(Wire.BuildNews.Builder news) {
        if (view != null && isEditor()) {
            view.builderFeed().add(news.build());
        }
    }

    /** Sends an editor a tileset of the world, for as long as it stays on its map. */
    public void sendTileset(String name) {
        if (view != null && isEditor()) {
            view.builderFeed().include(name);
        }
    }

    public void signUpDone(@Nullable String refusal) {
        queue(
                Wire.ServerMessage.SIGN_UP_RESULT_FIELD_NUMBER,
                Wire.SignUpResult.newBuilder()
                        .setRefusal(Objects.requireNonNullElse(refusal, ""))
                        .build());
    }

    public void editDone(UUID id, @Nullable String refusal) {
        queue(
                Wire.ServerMessage.EDIT_RESULTS_FIELD_NUMBER,
                Wire.EditResult.newBuilder()
                        .setId(ValueCodec.encode(id))
                        .setRefusal(Objects.requireNonNullElse(refusal, ""))
                        .build());
    }

    /**
     * Sends this tick's message, if there is anything to say. All waits until the player is placed: how soon that is
     * depends on who else keeps the place in memory, and must not show in the bytes.
     */
    public void send(long tick, List<String> otherAddresses) {
        if (view != null) {
            tellOfNodes(otherAddresses);
            tellOfSaving();
            channel.begin(tick);
            if (isEditor()) {
                view.sendToEditor();
            }
            interfaceFeed.write();
            for (int i = 0; i < ownSounds.size(); i++) {
                view.cues().writeOwnSound(out, ownSounds.get(i));
            }
            ownSounds.clear();
            view.write(out, radiusChunks, camera, tick);
            channel.writePiece(out);
            sendAnswers();
        }
    }

    public void send(Wire.Property gameMessage) {
        queue(Wire.ServerMessage.GAME_MESSAGES_FIELD_NUMBER, gameMessage);
    }

    /** Sends only what has been said to this player. */
    public void sendAnswers() {
        if (doneSequence != toldSequence) {
            toldSequence = doneSequence;
            out.number(Wire.ServerMessage.DONE_SEQUENCE_FIELD_NUMBER, doneSequence);
        }
        if (!out.isEmpty()) {
            peer.send(out.finish());
        }
    }

    /** Hands what the player has seen to the saver. */
    public void save() {
        if (view != null) {
            view.save();
        }
    }

    /** Whether the client has been sent all that it may know. */
    public boolean isIdle() {
        return view != null
                && view.isIdle()
                && (!isEditor() || view.builderFeed().isIdle())
                && channel.isEmpty()
                && interfaceFeed.isIdle()
                && out.isEmpty();
    }

    /** What is said to a player waits here until it is placed on a map, which may be never, so that has a limit. */
    private void queue(int field, ProtoMessage message) {
        if (out.sizeBytes() + message.getSerializedSize() > ServerLimits.MAX_QUEUED_BYTES) {
            peer.end("the server had too much to send at once");
        } else {
            out.message(field, message);
        }
    }

    /** Whether the client has acted as an editor on this connection, and so sees objects as they were authored. */
    public boolean isEditor() {
        return editing && peer.isBuilder();
    }

    private void tellOfNodes(List<String> addresses) {
        if (!addresses.equals(toldAddresses)) {
            toldAddresses = addresses;
            // Shuffled, so that the clients of a lost node do not all try the same node first.
            List<String> some = new ArrayList<>(addresses);
            Collections.shuffle(some);
            out.message(
                    Wire.ServerMessage.OTHER_NODES_FIELD_NUMBER,
                    Wire.OtherNodes.newBuilder()
                            .addAllAddresses(some.subList(0, Math.min(some.size(), Protocol.MAX_OTHER_ADDRESSES)))
                            .build());
        }
    }

    private void tellOfSaving() {
        if (toldSavingFails != (storage.saver().failure() != null)) {
            toldSavingFails = !toldSavingFails;
            tell(
                    toldSavingFails
                            ? "The server cannot save your progress. It keeps trying."
                            : "Your progress is saved again.");
        }
    }
}
