package dev.terrace.client.internal.ui;

import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.actor.RemoteActors;
import dev.terrace.client.internal.net.Outbox;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.InterfaceLimits;
import dev.terrace.world.ui.InterfaceStyle;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The dialogue, panels and floating texts that the game shows, and the way to answer them. An answer changes nothing here:
 * the server does that. All text is plain, and untrusted. Frame thread only.
 */
public final class GameInterface {
    private final Outbox outbox;
    private final RemoteActors actors;
    private final BooleanSupplier isConnected;
    private final Map<String, ShownPanel> byName = new LinkedHashMap<>();
    private final Map<String, Integer> closeTokens = new HashMap<>();
    private final List<ShownFloat> floats = new ArrayList<>();
    private final List<RemoteActor> selection = new ArrayList<>();
    private List<ShownPanel> panels = List.of();
    private @Nullable Dialogue dialogue;
    private int dialogueToken;
    private InterfaceStyle style = InterfaceStyle.STOCK;
    private boolean boxSelection;
    private boolean used;
    private int version;

    public GameInterface(Outbox outbox, RemoteActors actors, BooleanSupplier isConnected) {
        this.outbox = outbox;
        this.actors = actors;
        this.isConnected = isConnected;
    }

    /** Whether an answer would reach the server. One that is given during a reconnection is dropped. */
    public boolean isConnected() {
        return isConnected.getAsBoolean();
    }

    /** A number that changes whenever the dialogue, a panel or the style has. */
    public int version() {
        return version;
    }

    public InterfaceStyle style() {
        return style;
    }

    /** The open dialogue, or null. Each one that is asked is a new instance. */
    public @Nullable Dialogue dialogue() {
        return dialogue;
    }

    /** In the order in which they were first shown. */
    public List<ShownPanel> panels() {
        return panels;
    }

    public @Nullable Panel panel(String name) {
        ShownPanel shown = byName.get(name);
        return shown == null ? null : shown.panel();
    }

    /** Those that are not over, oldest first. Do not change the list. */
    public List<ShownFloat> floats(long nowNanos) {
        if (!floats.isEmpty()) {
            floats.removeIf(shown -> shown.progress(nowNanos) >= 1);
        }
        return floats;
    }

    /** Whether the game wants actors to be selected with a dragged box. */
    public boolean hasBoxSelection() {
        return boxSelection;
    }

    /** The actors that were last selected and are still in sight. Do not change the list. */
    public List<RemoteActor> selection() {
        if (!selection.isEmpty()) {
            selection.removeIf(actor -> !actor.equals(actors.get(actor.id())));
        }
        return selection;
    }

    /** Answers the dialogue with the choice at this index, from 0. */
    public void choose(int index) {
        send(dialogueToken, Wire.Answer.newBuilder().setChoice(index));
    }

    /** Answers the prompt. */
    public void enter(String line) {
        WorldLimits.checkRange("the length of an answer", line.length(), 0, InterfaceLimits.MAX_ANSWER_CHARS);
        send(dialogueToken, Wire.Answer.newBuilder().setText(line));
    }

    public void dismissDialogue() {
        send(dialogueToken, Wire.Answer.newBuilder().setDismissed(true));
    }

    /** Presses a button of one of {@link #panels}. */
    public void press(Widget.Button button) {
        send(Integer.parseInt(button.id()), Wire.Answer.newBuilder());
    }

    /** Closes a panel, if the game lets the player do so. */
    public void close(String name) {
        send(closeTokens.getOrDefault(name, 0), Wire.Answer.newBuilder().setDismissed(true));
    }

    /** Tells the game of a new selection, which may be empty. Actors beyond the limit are left out. */
    public void select(List<RemoteActor> chosen) {
        if (boxSelection && isConnected.getAsBoolean()) {
            List<RemoteActor> kept =
                    chosen.stream().limit(InterfaceLimits.MAX_SELECTED_ACTORS).toList();
            selection.clear();
            selection.addAll(kept);
            outbox.message()
                    .setSelection(Wire.Selection.newBuilder()
                            .addAllActors(
                                    selection().stream().map(RemoteActor::id).toList())
                            .build());
        }
    }

    /** Tells the server that the connection ends on purpose, so that it keeps nothing open for a resume. */
    public void sayLeaving() {
        if (used && isConnected.getAsBoolean()) {
            outbox.message().setLeaving(true);
            outbox.flush();
        }
    }

    void clear() {
        byName.clear();
        closeTokens.clear();
        panels = List.of();
        dialogue = null;
        dialogueToken = 0;
        setStyle(InterfaceStyle.STOCK, false);
    }

    void forgetActors() {
        floats.clear();
        selection.clear();
    }

    void setStyle(InterfaceStyle style, boolean boxSelection) {
        this.style = style;
        this.boxSelection = boxSelection;
        version++;
    }

    void setDialogue(@Nullable Dialogue dialogue, int token) {
        this.dialogue = dialogue;
        dialogueToken = token;
        noteChange();
    }

    void putPanel(ShownPanel shown, int closeToken) {
        byName.put(shown.name(), shown);
        closeTokens.put(shown.name(), closeToken);
        noteChange();
    }

    void removePanel(String name) {
        byName.remove(name);
        closeTokens.remove(name);
        noteChange();
    }

    void addFloat(ShownFloat shown) {
        if (floats.size() == InterfaceLimits.MAX_FLOATS_PER_CLIENT) {
            floats.remove(0);
        }
        floats.add(shown);
    }

    private void noteChange() {
        panels = List.copyOf(byName.values());
        used = true;
        version++;
    }

    private void send(int token, Wire.Answer.Builder answer) {
        if (token != 0 && isConnected.getAsBoolean()) {
            outbox.message().addAnswers(answer.setToken(token).build());
        }
    }
}
