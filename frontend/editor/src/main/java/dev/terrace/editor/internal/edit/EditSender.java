package dev.terrace.editor.internal.edit;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.protocol.internal.codec.MapCodec;
import dev.terrace.protocol.internal.codec.PresetCodec;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.message.MapOutline;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.TerraceException;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.edit.MapSettings;
import dev.terrace.world.internal.object.Preset;
import dev.terrace.world.map.Level;
import dev.terrace.world.map.MapObject;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends a builder's changes to the server, and follows what becomes of them. Those that can be predicted show in the
 * {@link WorkingMap} at once, and the others are awaited.
 */
public final class EditSender {
    private final GameClient client;
    private final WorkingMap map;
    private final Consumer<String> notices;
    private final AwaitedChanges awaited;

    /** That of the step which is being sent. */
    private StepOutcome outcome = new StepOutcome();

    /** {@code notices} is told why an edit was refused. */
    public EditSender(GameClient client, LongSupplier clockNanos, Consumer<String> notices) {
        this.client = client;
        this.notices = notices;
        map = new WorkingMap(client.map(), clockNanos);
        awaited = new AwaitedChanges(clockNanos);
    }

    public WorkingMap map() {
        return map;
    }

    /** Takes in what has arrived. Call it after each update of the client. */
    public void update() {
        map.expire(awaited.hasAnswered());
        awaited.update();
    }

    /** Whether a change was sent that shows only once the server has made it, and that does not show yet. */
    public boolean isAwaiting() {
        return !awaited.isEmpty();
    }

    /** Whether the map's levels and tile types have arrived, and so has every change of its structure that this builder made. */
    public boolean isSettled() {
        MapOutline outline = map.news().outline();
        return awaited.isEmpty()
                && outline != null
                && map.types().size() >= outline.tileTypeCount()
                && !map.news().maps().names().isEmpty();
    }

    /** Moves the builder to another map. This one is not {@link #isSettled settled} meanwhile. */
    public void goTo(String name) {
        client.building()
                .request(
                        new EditorCommand.GoTo(name, null),
                        awaited.add(() -> map.name().equals(name), this::reportRequest));
    }

    void putPreset(Preset preset) {
        PresetCodec.checkSize(List.of(preset));
        EditorRequests.Answer answer = map.predict(preset);
        client.building().request(new EditorCommand.PutPreset(preset), refusal -> {
            answer.accept(refusal);
            report(refusal);
        });
    }

    /**
     * Sends new content for cells. With {@code onlyAsExpected}, the server changes only those that still hold their
     * expected content.
     */
    void put(List<Edit.Swap> swaps, boolean onlyAsExpected) {
        for (List<Edit.Swap> batch : EditBatches.ofCells(swaps)) {
            send(
                    onlyAsExpected
                            ? new Edit.SwapCells(batch)
                            : new Edit.SetCells(
                                    batch.stream().map(Edit.Swap::cell).toList()),
                    map.predict(batch.stream()
                            .filter(swap -> !onlyAsExpected || map.mayApply(swap))
                            .map(Edit.Swap::cell)));
        }
    }

    void swap(Edit.SwapObject swap) {
        send(swap, map.predict(swap.objectId(), swap.object()));
    }

    void setInPlay(int id, @Nullable MapObject object) {
        submit(new Edit.SetInPlay(id, object), counted(this::report));
    }

    void swap(Edit.SwapSettings swap, MapSettings predicted) {
        send(swap, map.predict(predicted));
    }

    void swap(Edit.SwapLevel swap, Level predicted) {
        send(swap, map.predict(predicted));
    }

    /** Sends an edit that is not predicted. {@code isShown} says when its effect has arrived. */
    void sendAndAwait(Edit edit, BooleanSupplier isShown) {
        outcome.markAwaited();
        submit(edit, awaited.add(isShown, counted(this::report)));
    }

    /** The same for a request. */
    void requestAndAwait(EditorCommand request, BooleanSupplier isShown) {
        outcome.markAwaited();
        client.building().request(request, awaited.add(isShown, counted(this::reportRequest)));
    }

    /** Runs code, and notes in {@code step} what becomes of all that it sends. */
    void sendAs(StepOutcome step, Runnable sending) {
        outcome = step;
        try {
            sending.run();
        } finally {
            outcome = new StepOutcome();
        }
    }

    /** Notes that a part of the step that is being sent no longer applies. */
    void noteConflict() {
        outcome.noteConflict();
    }

    /**
     * Asks for a change to a tileset of the world, or with an empty name to this map's other tiles. It shows when the
     * server sends it back, and {@code then} runs if it was made.
     */
    public void changeTileset(String name, Edit.SwapTiles swap, Runnable then) {
        outcome.markAwaited();
        EditorRequests.Answer counted = counted(this::report);
        ByteString upload = MapCodec.toUpload(swap);
        client.building()
                .uploadUntilAnswered(upload, new EditorCommand.ChangeTileset(name), awaited.add(() -> true, refusal -> {
                    counted.accept(refusal);
                    if (refusal == null) {
                        then.run();
                    }
                }));
    }

    /** Sends an edit without predicting it, so that its result shows only when the server sends it back. */
    public void send(Edit edit) {
        client.building().edit(edit, this::report);
    }

    private void send(Edit edit, EditorRequests.Answer prediction) {
        submit(edit, counted(refusal -> {
            prediction.accept(refusal);
            report(refusal);
        }));
    }

    /** Has the step that is being sent wait for one more answer, which goes to {@code first} before it is counted. */
    private EditorRequests.Answer counted(EditorRequests.Answer first) {
        EditorRequests.Answer count = outcome.expectAnswer();
        return refusal -> {
            first.accept(refusal);
            count.accept(refusal);
        };
    }

    private void submit(Edit edit, EditorRequests.Answer answer) {
        try {
            client.building().edit(edit, answer);
        } catch (TerraceException tooLarge) {
            answer.accept(tooLarge.getMessage());
        }
    }

    private void reportRequest(@Nullable String refusal) {
        if (refusal != null) {
            notices.accept("Not done: " + refusal);
        }
    }

    private void report(@Nullable String refusal) {
        if (refusal != null) {
            notices.accept("Not changed: " + refusal);
        }
    }
}
