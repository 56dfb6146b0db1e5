package dev.terrace.client.internal.net;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.EditCodec;
import dev.terrace.protocol.internal.message.AddressedEdit;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A builder's edits until the server has answered them. They go out in order, no faster than a server takes them, and
 * again after a dropped connection, which their ids make harmless. Frame thread only.
 */
public final class PendingEdits {
    /**
     * An answer takes a commit and two ticks, so this sets how fast a large action is stored. It is half of what a
     * server lets wait, since those of a dropped link may still be there when they are sent again.
     */
    private static final int MAX_IN_FLIGHT = 512;

    private final Outbox outbox;
    private final Map<UUID, Wire.Edit> unanswered = new LinkedHashMap<>();
    private final Set<UUID> unsent = new LinkedHashSet<>();
    private long bytesInFlight;

    public PendingEdits(Outbox outbox) {
        this.outbox = outbox;
    }

    /** Throws a {@link TerraceException} if the edit does not fit a message. */
    public void add(UUID id, String map, Edit edit) {
        Wire.Edit wire = EditCodec.encode(id, edit).toBuilder().setMap(map).build();
        WorldLimits.checkRange("an edit's size in bytes", wire.getSerializedSize(), 0, Protocol.MAX_EDIT_BYTES);
        if (unanswered.putIfAbsent(id, wire) == null) {
            unsent.add(id);
        }
    }

    public int size() {
        return unanswered.size();
    }

    /** Oldest first. */
    public List<AddressedEdit> all() {
        return unanswered.values().stream().map(EditCodec::decodeAddressed).toList();
    }

    /** The id of the edit that has waited longest, or null if none waits. */
    public @Nullable UUID oldest() {
        return unanswered.isEmpty() ? null : unanswered.keySet().iterator().next();
    }

    public void answered(UUID id) {
        Wire.Edit done = unanswered.remove(id);
        if (done != null && !unsent.remove(id)) {
            bytesInFlight -= done.getSerializedSize();
        }
    }

    /** Call it when the link has dropped, so that all unanswered edits are sent again. */
    public void startOver() {
        unsent.clear();
        unsent.addAll(unanswered.keySet());
        bytesInFlight = 0;
    }

    /** Sends what there is room for. One that was made on another map than the player is on is refused. */
    public void send(String currentMap, BiConsumer<UUID, String> whenRefused) {
        while (!unsent.isEmpty() && unanswered.size() - unsent.size() < MAX_IN_FLIGHT) {
            UUID id = unsent.iterator().next();
            Wire.Edit next = requireNonNull(unanswered.get(id));
            if (!next.getMap().equals(currentMap)) {
                answered(id);
                whenRefused.accept(id, "the builder is no longer on map " + next.getMap());
            } else if (bytesInFlight + next.getSerializedSize() <= Protocol.MAX_EDIT_BYTES) {
                unsent.remove(id);
                bytesInFlight += next.getSerializedSize();
                outbox.message().addEdits(next);
            } else {
                return;
            }
        }
    }
}
