package dev.terrace.integration;

import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.link.LocalLink;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.scenario.internal.stepped.SteppedWorld;
import java.util.ArrayList;
import java.util.List;

/** A guest's whole visit to a stepped world that it believes to be at some address, and all that it sent there. */
final class TappedClient {
    private final List<Wire.ClientMessage> sent = new ArrayList<>();
    private final String endReason;

    TappedClient(SteppedWorld world, String address, String name, LoginKeyStore keys) {
        Link.Dialer believed = dialerFor(address);
        Link.Dialer tapped = LocalLink.to(link -> {
            Link.Listener server = world.server().accept(link, false);
            return new Link.Listener() {
                @Override
                public void onMessage(byte[] message) {
                    sent.add(MessageParser.fromClient(message));
                    server.onMessage(message);
                }

                @Override
                public void onClosed(String reason) {
                    server.onClosed(reason);
                }
            };
        });
        Link.Dialer addressed = new Link.Dialer() {
            @Override
            public Link dial(Link.Listener listener) {
                return tapped.dial(listener);
            }

            @Override
            public String address() {
                return believed.address();
            }

            @Override
            public boolean mayShowKeyFrom(String earlierAddress, String claimedAddress) {
                return believed.mayShowKeyFrom(earlierAddress, claimedAddress);
            }
        };
        ClientSetup setup = new ClientSetup(name, new MemoryCache(0), Runnable::run, () -> 0, false, "", keys);
        try (GameClient client = new GameClient(addressed, setup)) {
            world.tickUntil(() -> {
                client.update();
                return client.endReason() != null || client.actors().self() != null;
            });
            endReason = client.endReason();
        }
        world.settle();
    }

    /** Why it was turned away, or null if it got in. */
    String endReason() {
        return endReason;
    }

    boolean hasSent(ByteString key) {
        return sent.stream()
                .anyMatch(message -> message.getKeyAnswer().getKey().equals(key)
                        || message.getHello().getKey().equals(key));
    }

    /** Making a dialer neither looks the address up nor dials it. */
    static Link.Dialer dialerFor(String address) {
        try (WebSockets sockets = new WebSockets()) {
            return sockets.dialer(address);
        }
    }
}
