package dev.terrace.cli.internal.fuzz;

import dev.terrace.client.internal.GameClient;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.server.internal.Server;
import java.util.ArrayList;
import java.util.List;

/** What the world's owner sends, who may do the most. The server must meet no error, and a bystander see no broken protocol. */
record ServerTarget(Playground playground) implements Target {
    private static final int SETTLING_TICKS = 5;

    @Override
    public void run(byte[] input) {
        Server server = playground.newServer();
        GameClient bystander = Playground.newClient(LocalLink.to(link -> server.accept(link, false)), "b");
        List<String> goodbyes = new ArrayList<>();
        Link link = LocalLink.to(end -> server.accept(end, true)).dial(new Link.Listener() {
            @Override
            public void onMessage(byte[] message) {
                goodbyes.add(MessageParser.fromServer(message).getGoodbye().getReason());
            }

            @Override
            public void onClosed(String reason) {}
        });
        List<byte[]> messages = Parts.split(input);
        for (int i = 0; i < messages.size(); i++) {
            link.send(messages.get(i));
            for (int ticks = i == 0 || i == messages.size() - 1 ? SETTLING_TICKS : 1; ticks > 0; ticks--) {
                server.tick();
                bystander.update();
            }
        }
        goodbyes.add(String.valueOf(bystander.endReason()));
        for (String reason : goodbyes) {
            if (reason.startsWith("the server met an error") || reason.startsWith("the server broke")) {
                throw new AssertionError(reason);
            }
        }
    }

    @Override
    public List<byte[]> seeds() {
        return playground.sessions(true).stream().map(Parts::join).toList();
    }
}
