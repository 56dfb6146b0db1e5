package dev.terrace.client.internal;

import dev.terrace.client.internal.net.EditorRequests;
import dev.terrace.client.internal.net.PendingEdits;
import dev.terrace.protocol.internal.codec.GameCodec;
import dev.terrace.protocol.internal.codec.ValueCodec;
import dev.terrace.protocol.internal.wire.Wire;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Turns the server's refusals, notices, game messages and answers to edits into {@link ClientEvents}. Frame thread only. */
final class EventReader {
    private final PendingEdits edits;
    private final EditorRequests building;
    private ClientEvents events = new ClientEvents() {};

    EventReader(PendingEdits edits, EditorRequests building) {
        this.edits = edits;
        this.building = building;
    }

    ClientEvents listener() {
        return events;
    }

    void setListener(ClientEvents listener) {
        events = listener;
    }

    void read(Wire.ServerMessage message) {
        for (Wire.Refused refused : message.getRefusedList()) {
            events.onRefused(refused.getSequence(), refused.getCode(), refused.getMessage());
        }
        for (Wire.Notice notice : message.getNoticesList()) {
            switch (notice.getKindCase()) {
                case TEXT -> events.onNotice(notice.getText());
                case CHAT ->
                    events.onChat(
                            notice.getChat().getSpeaker(),
                            notice.getChat().getText(),
                            notice.getChat().getTeamOnly());
                case FELL_LEVELS -> events.onFell(notice.getFellLevels());
                case KIND_NOT_SET -> {} // A kind from a later server.
            }
        }
        message.getGameMessagesList().forEach(wire -> events.onGameMessage(GameCodec.received(wire)));
        for (Wire.EditResult result : message.getEditResultsList()) {
            edits.answered(ValueCodec.id(result.getId()));
            answered(ValueCodec.id(result.getId()), result.getRefusal().isEmpty() ? null : result.getRefusal());
        }
    }

    void answered(UUID id, @Nullable String refusal) {
        building.answered(id, refusal);
        events.onEditDone(id, refusal);
    }
}
