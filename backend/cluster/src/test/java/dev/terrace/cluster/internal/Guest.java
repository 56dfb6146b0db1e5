package dev.terrace.cluster.internal;

import dev.terrace.client.internal.ClientEvents;
import dev.terrace.client.internal.ClientSetup;
import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.client.internal.cache.MemoryCache;
import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.world.internal.command.StopRule;
import dev.terrace.world.space.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Executor;

/** A real client on real sockets, with a record of what it heard and where it was sent. */
final class Guest implements ClientEvents {
    final GameClient client;
    final List<String> heard = new ArrayList<>();
    final Map<UUID, String> editResults = new HashMap<>();
    final Set<String> knownAddresses = new HashSet<>();
    volatile String lastSentTo = "";
    boolean wasLost;

    Guest(Link.Dialer dialer, String name, String password, LoginKeyStore keys, Executor workers) {
        client = new GameClient(
                new WatchedDialer(dialer, ""),
                new ClientSetup(name, new MemoryCache(1 << 20), workers, System::nanoTime, false, password, keys));
        client.resumeWhenDropped();
        client.listen(this);
    }

    void update() {
        client.update();
        wasLost |= client.isLost();
    }

    boolean isIn() {
        return client.actors().self() != null && client.isConnected();
    }

    List<String> namesInSight() {
        return client.actors().all().stream().map(RemoteActor::name).toList();
    }

    boolean isOn(String map) {
        return isIn() && client.map().name().equals(map);
    }

    /** Whether it is clear of any portal. If not, it takes a step back, which is void if the portal has taken it. */
    boolean standsStill() {
        if (isIn() && client.actors().self().x() == 2) {
            walkOn();
        }
        return isIn()
                && client.commands().unanswered() == 0
                && client.actors().self().x() < 2;
    }

    void walkOn() {
        if (isIn() && client.commands().unanswered() == 0) { // A crash may leave it standing on the portal.
            client.commands().step(client.actors().self().x() < 2 ? Direction.E : Direction.W, StopRule.NONE);
        }
    }

    @Override
    public void onNotice(String text) {
        heard.add(text);
    }

    @Override
    public void onChat(String speaker, String text, boolean teamOnly) {
        heard.add(speaker + ": " + text);
    }

    @Override
    public void onEditDone(UUID id, String refusal) {
        editResults.put(id, Objects.requireNonNullElse(refusal, "ok"));
    }

    @Override
    public String toString() {
        return (isIn() ? "in" : "out of") + " " + client.map().name() + " (" + client.endReason() + ") " + heard;
    }

    private final class WatchedDialer implements Link.Dialer {
        private final Link.Dialer dialer;

        /** Empty for the address that the guest was given. */
        private final String namedAddress;

        WatchedDialer(Link.Dialer dialer, String namedAddress) {
            this.dialer = dialer;
            this.namedAddress = namedAddress;
        }

        @Override
        public Link dial(Link.Listener listener) {
            if (!namedAddress.isEmpty()) {
                lastSentTo = namedAddress;
            }
            return dialer.dial(listener);
        }

        @Override
        public String address() {
            return dialer.address();
        }

        @Override
        public boolean mayShowKeyFrom(String earlierAddress, String claimedAddress) {
            return dialer.mayShowKeyFrom(earlierAddress, claimedAddress);
        }

        @Override
        public Link.Dialer onward(String address) {
            Link.Dialer next = dialer.onward(address);
            knownAddresses.add(address);
            return new WatchedDialer(next, address);
        }
    }
}
