package dev.terrace.editor.internal.manage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.editor.internal.edit.EditSender;
import dev.terrace.editor.internal.edit.WorkingMap;
import dev.terrace.protocol.internal.message.AddressedEdit;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.world.edit.Edit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends the edits of an earlier run in their order, and takes the builder to each of their maps for that. */
final class EditReplay {
    private final EditorRequests building;
    private final EditSender sender;
    private final WorkingMap map;
    private final Deque<AddressedEdit> unsent;
    private final List<AddressedEdit> leftOver = new ArrayList<>();
    private final List<String> refusals = new ArrayList<>();

    /** The ids that objects of this map have got, where another object had taken theirs meanwhile. */
    private final Map<Integer, Integer> newIds = new HashMap<>();

    private String preparedMap = "";
    private boolean hasChangedMaps;
    private int unanswered;
    private int stored;

    /** The addition of an object that was refused, and that is to be tried under another id. */
    private @Nullable AddressedEdit collided;

    EditReplay(EditorRequests building, EditSender sender, List<AddressedEdit> edits) {
        this.building = building;
        this.sender = sender;
        map = sender.map();
        unsent = new ArrayDeque<>(edits);
    }

    /** Does what can be done now, and returns whether that was the last. */
    boolean advance() {
        if (unanswered > 0 || !sender.isSettled() || building.hasRequests()) {
            return false;
        }
        if (collided != null) {
            addUnderNewId(collided);
            return false;
        }
        String next = unsent.isEmpty() ? "" : unsent.element().map();
        if (!preparedMap.isEmpty() && !preparedMap.equals(next)) {
            // The objects that were added may have the very ids that this editor holds in reserve.
            map.news().dropObjectIds();
            newIds.clear();
            preparedMap = "";
        }
        if (unsent.isEmpty()) {
            return true;
        } else if (!next.equals(map.name())) {
            goTo(next);
        } else if (preparedMap.isEmpty()) {
            hasChangedMaps = false;
            preparedMap = next;
            building.request(
                    new EditorCommand.TakeSnapshot("before the edits that an editor had kept", UUID.randomUUID()),
                    refusal -> {});
        } else {
            sendUpToAnAddition();
        }
        return false;
    }

    /** The edits of maps that could not be reached. */
    List<AddressedEdit> leftOver() {
        return leftOver;
    }

    String summary() {
        return "Kept edits that are stored now: " + stored + "."
                + (refusals.isEmpty()
                        ? ""
                        : " Refused: " + refusals.size() + ", the first because " + refusals.get(0) + ".")
                + (leftOver.isEmpty()
                        ? ""
                        : " Still kept: " + leftOver.size() + ", as map "
                                + leftOver.get(0).map() + " cannot be reached.");
    }

    private void goTo(String next) {
        hasChangedMaps = !hasChangedMaps && map.news().maps().names().contains(next);
        if (hasChangedMaps) {
            sender.goTo(next);
        } else {
            while (!unsent.isEmpty() && unsent.element().map().equals(next)) {
                leftOver.add(unsent.remove());
            }
        }
    }

    /** What follows an addition may name its object, and must wait to know which id that has got. */
    private void sendUpToAnAddition() {
        while (!unsent.isEmpty() && unsent.element().map().equals(preparedMap)) {
            AddressedEdit next = unsent.remove();
            boolean adds =
                    next.edit() instanceof Edit.SwapObject swap && swap.expected() == null && swap.object() != null;
            send(next.id(), next.edit(), refusal -> {
                if (adds) {
                    collided = next;
                } else {
                    refusals.add(refusal);
                }
            });
            if (adds) {
                return;
            }
        }
    }

    private void addUnderNewId(AddressedEdit addition) {
        if (map.news().objectIdsLeft() > 0) {
            collided = null;
            newIds.put(
                    ((Edit.SwapObject) addition.edit()).objectId(), map.news().takeObjectId());
            // The second try has an id that follows from the first, so that it too is applied only once.
            send(UUID.nameUUIDFromBytes(addition.id().toString().getBytes(UTF_8)), addition.edit(), refusals::add);
        }
    }

    private void send(UUID id, Edit edit, Consumer<String> whenRefused) {
        unanswered++;
        building.edit(id, renumbered(edit), refusal -> {
            unanswered--;
            if (refusal == null) {
                stored++;
            } else {
                whenRefused.accept(refusal);
            }
        });
    }

    private Edit renumbered(Edit edit) {
        if (edit instanceof Edit.SwapObject swap && newIds.containsKey(swap.objectId())) {
            int id = requireNonNull(newIds.get(swap.objectId()));
            return new Edit.SwapObject(
                    id,
                    swap.expected() == null ? null : swap.expected().withId(id),
                    swap.object() == null ? null : swap.object().withId(id));
        }
        return edit;
    }
}
