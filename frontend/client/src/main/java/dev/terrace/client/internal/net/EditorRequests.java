package dev.terrace.client.internal.net;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.codec.EditorCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.message.EditorCommand;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.edit.Edit;
import dev.terrace.world.space.CellPos;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What an editor says to the server. Requests go out one at a time, and only while no edit is unanswered, so each sees
 * the edits before it. Unlike edits, most are not sent again after a drop. Frame thread only.
 */
public final class EditorRequests {
    /** Stands in for the answer to a request that the server may or may not have carried out. */
    public static final String UNANSWERED = "the connection dropped before the server had answered";

    /** Is told once what became of an edit or a request. */
    @FunctionalInterface
    public interface Answer {
        /** {@code refusal} is null if it is done and stored. It is untrusted text. */
        void accept(@Nullable String refusal);
    }

    /**
     * Requests that stand or fall together.
     *
     * @param afterDrop those to make again if the connection drops meanwhile, or none if the group then fails
     */
    private record RequestGroup(Deque<EditorCommand> requests, List<EditorCommand> afterDrop, Answer answer) {}

    private final Outbox outbox;
    private final BiConsumer<UUID, Edit> edits;
    private final Map<UUID, Answer> editAnswers = new HashMap<>();
    private final Deque<RequestGroup> groups = new ArrayDeque<>();
    private @Nullable UUID openRequest;
    private @Nullable CellPos cursor;
    private @Nullable CellPos toldCursor;

    public EditorRequests(Outbox outbox, BiConsumer<UUID, Edit> edits) {
        this.outbox = outbox;
        this.edits = edits;
    }

    /** Shows other builders where this one points. The first call makes the client an editor. */
    public void pointAt(CellPos cell) {
        cursor = cell;
    }

    public void edit(Edit edit, Answer answer) {
        edit(UUID.randomUUID(), edit, answer);
    }

    /** The same under an id that the server may know, in which case it answers as it did before. */
    public void edit(UUID id, Edit edit, Answer answer) {
        edits.accept(id, edit);
        editAnswers.put(id, answer);
    }

    public void request(EditorCommand request, Answer answer) {
        groups.add(new RequestGroup(new ArrayDeque<>(List.of(request)), List.of(), answer));
    }

    /** Uploads bytes in parts, and then makes the request that says what they are. */
    public void upload(ByteString bytes, EditorCommand request, Answer answer) {
        groups.add(new RequestGroup(partsOf(bytes, request), List.of(), answer));
    }

    /** The same for a request that does no harm if it is made twice, and so can start again after a drop. */
    public void uploadUntilAnswered(ByteString bytes, EditorCommand request, Answer answer) {
        Deque<EditorCommand> requests = partsOf(bytes, request);
        groups.add(new RequestGroup(requests, List.copyOf(requests), answer));
    }

    private static Deque<EditorCommand> partsOf(ByteString bytes, EditorCommand request) {
        WorldLimits.checkRange("an upload's size in bytes", bytes.size(), 1, Protocol.MAX_UPLOAD_BYTES);
        Deque<EditorCommand> requests = new ArrayDeque<>();
        for (int offset = 0; offset < bytes.size(); offset += Protocol.UPLOAD_PART_BYTES) {
            ByteString part = bytes.substring(offset, Math.min(bytes.size(), offset + Protocol.UPLOAD_PART_BYTES));
            requests.add(new EditorCommand.UploadPart(offset, part));
        }
        requests.add(request);
        return requests;
    }

    public boolean hasRequests() {
        return !groups.isEmpty();
    }

    public void send(boolean editsAreAnswered) {
        if (editsAreAnswered && openRequest == null && !groups.isEmpty()) {
            openRequest = UUID.randomUUID();
            outbox.message()
                    .setBuild(EditorCodec.encode(
                            openRequest, groups.element().requests().remove()));
        }
        if (cursor != null && !cursor.equals(toldCursor)) {
            toldCursor = cursor;
            outbox.message().getBuildBuilder().setCursor(ValueCodec.encode(cursor));
        }
    }

    public void answered(UUID id, @Nullable String refusal) {
        Answer answer = editAnswers.remove(id);
        if (id.equals(openRequest)) {
            openRequest = null;
            if (refusal != null || groups.element().requests().isEmpty()) {
                answer = groups.remove().answer();
            }
        }
        if (answer != null) {
            answer.accept(refusal);
        }
    }

    /** Call it after reconnecting. It fails the request that the old connection left unanswered. */
    public void startOver() {
        toldCursor = null;
        UUID lost = openRequest;
        RequestGroup first = groups.peek();
        if (first != null && !first.afterDrop().isEmpty()) {
            openRequest = null;
            first.requests().clear();
            first.requests().addAll(first.afterDrop());
        } else if (lost != null) {
            answered(lost, UNANSWERED);
        }
    }
}
