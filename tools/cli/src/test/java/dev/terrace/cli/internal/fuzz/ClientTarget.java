package dev.terrace.cli.internal.fuzz;

import dev.terrace.client.internal.GameClient;
import dev.terrace.protocol.internal.BulkStream;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.render.internal.view.ViewMode;
import dev.terrace.world.internal.Bytes;
import dev.terrace.world.space.Direction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What a server sends to a client that keeps moving, and that has a {@link Screen}. A part that begins with a zero is one message of the bulk stream. */
record ClientTarget(Playground playground, Path tilesetLinks) implements Target {
    @Override
    public void run(byte[] input) {
        play(input, screen -> Stream.of(ViewMode.values()).forEach(screen::paint));
    }

    void play(byte[] input, Consumer<Screen> atEnd) {
        List<Link> server = new ArrayList<>();
        GameClient client = Playground.newClient(
                LocalLink.to(link -> {
                    server.add(link);
                    return new Deaf();
                }),
                "a");
        Screen screen = new Screen(client, tilesetLinks);
        for (byte[] part : Parts.split(input)) {
            server.get(0).send(part.length > 0 && part[0] == 0 ? inBulk(part) : part);
            client.update();
            screen.frame();
            if (client.endReason() == null && client.actors().self() != null) {
                client.movement().hold(Direction.SE);
            }
        }
        atEnd.accept(screen);
        client.close();
    }

    @Override
    public List<byte[]> seeds() {
        return playground.sessions(false).stream()
                .map(ClientTarget::withBulkApart)
                .map(Parts::join)
                .toList();
    }

    private static byte[] inBulk(byte[] part) {
        Bytes.Writer framed = new Bytes.Writer(part.length + Integer.BYTES);
        framed.varint(part.length - 1);
        framed.raw(part, 1, part.length - 1);
        return Wire.ServerMessage.newBuilder()
                .setBulk(ByteString.copyFrom(framed.toArray()))
                .build()
                .toByteArray();
    }

    private static List<byte[]> withBulkApart(List<byte[]> session) {
        List<byte[]> parts = new ArrayList<>();
        BulkStream stream = new BulkStream();
        for (byte[] bytes : session) {
            Wire.ServerMessage message = MessageParser.fromServer(bytes);
            parts.add(message.toBuilder().clearBulk().build().toByteArray());
            stream.read(
                    message.getBulk(),
                    bulk -> parts.add(ByteString.copyFrom(new byte[1])
                            .concat(bulk.toByteString())
                            .toByteArray()));
        }
        return parts;
    }

    private static final class Deaf implements Link.Listener {
        @Override
        public void onMessage(byte[] message) {}

        @Override
        public void onClosed(String reason) {}
    }
}
