package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.PlayerNames;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.Gate;
import dev.terrace.server.internal.access.Pass;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.actor.SavedPlayer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes connections from their opening until their saved player is loaded. Tick thread only. */
final class Logins {
    private static final Logger LOG = LoggerFactory.getLogger(Logins.class);

    /** The players that are in. */
    interface Roll {
        @Nullable
        OnlinePlayer named(String name);

        int size();

        void admit(Peer peer, String name, Optional<SavedPlayer> saved);
    }

    private static final class Login {
        final Peer peer;
        final long deadlineTick;
        Wire.@Nullable Hello hello;

        @Nullable
        Pass pass;

        Login(Peer peer, long deadlineTick) {
            this.peer = peer;
            this.deadlineTick = deadlineTick;
        }
    }

    private final Roll roll;
    private final Gate gate;
    private final Storage storage;
    private final int maxPlayers;
    private final List<Login> waiting = new ArrayList<>();
    private final Map<String, Peer> loading = new HashMap<>();

    Logins(Roll roll, Gate gate, Storage storage, int maxPlayers) {
        this.roll = roll;
        this.gate = gate;
        this.storage = storage;
        this.maxPlayers = maxPlayers;
    }

    void add(Peer peer, long tick) {
        waiting.add(new Login(peer, tick + ServerLimits.HELLO_TIMEOUT_TICKS));
    }

    boolean isEmpty() {
        return waiting.isEmpty() && loading.isEmpty();
    }

    void advance(long tick) {
        gate.review(tick);
        waiting.removeIf(login -> {
            try {
                if (login.peer.endReason() == null && advance(login, tick)) {
                    return true;
                }
            } catch (TerraceException e) {
                login.peer.end(String.valueOf(e.getMessage()));
            }
            boolean ended = login.peer.endReason() != null;
            if (ended) {
                login.peer.close();
            }
            return ended;
        });
    }

    void closeAll(String reason) {
        Stream.concat(waiting.stream().map(login -> login.peer), loading.values().stream())
                .forEach(peer -> {
                    peer.endForNow(reason);
                    peer.close();
                });
    }

    /** Returns whether its player is now being loaded. */
    private boolean advance(Login login, long tick) {
        if (login.hello == null) {
            readHello(login, tick);
        }
        return login.pass != null && tryToLoad(login.peer, login.pass, requireNonNull(login.hello));
    }

    private void readHello(Login login, long tick) {
        Wire.ClientMessage first = login.peer.poll(tick);
        if (first == null) {
            if (tick > login.deadlineTick) {
                throw new TerraceException("the client took too long to log in");
            }
            return;
        }
        Wire.Hello hello = helloIn(first);
        String name = PlayerNames.check(hello.getName());
        login.hello = hello;
        if (login.peer.isOwner()) {
            login.pass = Pass.ofOwner(name);
        } else {
            gate.check(login.peer, name, hello.getPassword(), tick, pass -> login.pass = pass);
        }
    }

    private static Wire.Hello helloIn(Wire.ClientMessage first) {
        if (!first.hasHello()) {
            throw new TerraceException("the first message must be a hello");
        }
        Wire.Hello hello = first.getHello();
        if (hello.getVersion() != Protocol.VERSION) {
            throw new TerraceException(
                    "the server speaks protocol version " + Protocol.VERSION + " and the client version "
                            + Integer.toUnsignedString(hello.getVersion()) + "; update the older one");
        }
        WorldLimits.checkRange("the password's length", hello.getPassword().length(), 0, Protocol.MAX_PASSWORD_CHARS);
        return hello;
    }

    private boolean tryToLoad(Peer peer, Pass pass, Wire.Hello hello) {
        String name = pass.name();
        OnlinePlayer namesake = roll.named(name);
        if (namesake != null
                && ((pass.proven() && !peer.isOwner()) || namesake.peer().hasResumeToken(hello.getResumeToken()))) {
            namesake.peer().end("the player logged in from another place");
        }
        // Whoever reconnects at once waits for its old self to be saved.
        Peer other = namesake != null ? namesake.peer() : loading.get(name);
        if (other != null) {
            if (other.endReason() == null) {
                peer.endAsNameIsTaken(name);
            }
            return false;
        }
        if (roll.size() + loading.size() >= maxPlayers && !pass.role().includes(UserRole.ADMIN)) {
            throw new TerraceException("the server is full, with " + maxPlayers + " players");
        }
        peer.setRole(pass.role());
        load(peer, name);
        return true;
    }

    private void load(Peer peer, String name) {
        loading.put(name, peer);
        Write uncommitted = storage.saver().uncommitted(Write.Player.keyOf(name));
        storage.loader()
                .load(
                        store -> Optional.ofNullable(
                                uncommitted instanceof Write.Player write ? write.player() : store.player(name)),
                        saved -> {
                            loading.remove(name);
                            roll.admit(peer, name, saved);
                        },
                        failure -> {
                            loading.remove(name);
                            LOG.error("{} cannot log in: {}", name, failure.getMessage());
                            peer.endForNow("the server cannot read your saved player");
                            peer.close();
                        });
    }
}
