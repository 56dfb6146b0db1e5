package dev.terrace.bench.internal.wall;

import dev.terrace.bench.internal.harness.GuestHello;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;

/** A client that stands still, keeps nothing, and counts the wall cells that it is sent. */
final class IdleClient implements Link.Listener {
    private final BulkStream bulk = new BulkStream();
    private final Link link;
    private long bulkBytes;
    private long wallBytes;
    private int wallCells;

    IdleClient(Link.Dialer dialer, String name) {
        link = dialer.dial(this);
        send(GuestHello.of(name));
    }

    long wallBytes() {
        return wallBytes;
    }

    int wallCells() {
        return wallCells;
    }

    @Override
    public void onMessage(byte[] message) {
        ByteString piece = MessageParser.fromServer(message).getBulk();
        if (!piece.isEmpty()) {
            bulk.read(piece, this::count);
            bulkBytes += piece.size();
            send(Wire.ClientMessage.newBuilder().setReceivedBulkBytes(bulkBytes));
        }
    }

    @Override
    public void onClosed(String reason) {}

    private void count(Wire.Bulk part) {
        if (part.hasWallCell()) {
            wallCells++;
            wallBytes += part.getSerializedSize();
        }
    }

    private void send(Wire.ClientMessage.Builder message) {
        link.send(message.build().toByteArray());
    }
}
