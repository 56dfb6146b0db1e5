package dev.terrace.server.internal.player;

import static java.util.Objects.requireNonNull;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.game.UserRole;
import dev.terrace.server.internal.access.LoginAttempt;
import dev.terrace.server.internal.access.LoginResult;
import dev.terrace.server.internal.access.LoginService;
import dev.terrace.server.internal.cluster.PlayerHandOver;
import dev.terrace.server.internal.cluster.Ticket;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.actor.ActorState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes connections from their opening until their saved player is loaded. Tick thread only. */
final class Logins {
    private static final Logger LOG = LoggerFactory.getLogger(Logins.class);

    /** What the store says of a player. {@code owned} is false if another server owns it. */
    private record Found(boolean owned, Optional<ActorState> saved, boolean hasSeveralSpellings) {}

    private static final class Login {
        final Peer peer;
        final long deadlineTick;
        BooleanSupplier mapIsReady = () -> true;
        Wire.@Nullable Hello hello;

        @Nullable
        LoginAttempt attempt;

        @Nullable
        Ticket ticket;

        Login(Peer peer, long deadlineTick) {
            this.peer = peer;
            this.deadlineTick = deadlineTick;
        }

        void pass(LoginResult pass) {
            ticket = new Ticket(pass, Ticket.Stage.LOGGED_IN, null);
        }
    }

    private final PlayerIndex index;
    private final PlayerPlacer placer;
    private final LoginService loginService;
    private final Storage storage;
    private final PlayerHandOver cluster;
    private final int maxPlayers;
    private final List<Login> waiting = new ArrayList<>();
    private final Map<String, Peer> loading = new HashMap<>();
    private int loadsLeft;

    Logins(
            PlayerIndex index,
            PlayerPlacer placer,
            LoginService loginService,
            Storage storage,
            PlayerHandOver cluster,
            int maxPlayers) {
        this.cluster = cluster;
        this.index = index;
        this.placer = placer;
        this.loginService = loginService;
        this.storage = storage;
        this.maxPlayers = maxPlayers;
    }

    void add(Peer peer, long tick) {
        waiting.add(new Login(peer, tick + ServerLimits.HELLO_TIMEOUT_TICKS));
    }

    /** Takes a connection whose hello has shown a good ticket. */
    void add(Peer peer, Wire.Hello hello, Ticket ticket, BooleanSupplier mapIsReady) {
        Login login = new Login(peer, Long.MAX_VALUE);
        login.hello = hello;
        login.mapIsReady = mapIsReady;
        waiting.add(login);
        loginService.recheck(
                peer, ticket.pass(), pass -> login.ticket = new Ticket(pass, ticket.stage(), ticket.heard()));
    }

    boolean isEmpty() {
        return waiting.isEmpty() && loading.isEmpty();
    }

    void advance(long tick) {
        loginService.review(tick);
        loadsLeft = ServerLimits.ADMISSIONS_PER_TICK;
        waiting.removeIf(login -> {
            try {
                if (login.peer.endReason() == null && advance(login, tick)) {
                    return true;
                }
            } catch (TerraceException e) {
                login.peer.end(String.valueOf(e.getMessage()));
            } catch (RuntimeException e) {
                storage.counters().failures().inServer("a login", e);
                login.peer.end("the server met an error");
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

    /** Takes a login a step further. Returns true once its player is being loaded, or it has gone to another server. */
    private boolean advance(Login login, long tick) {
        if (login.hello == null && readHello(login, tick)) {
            return true;
        }
        if (login.attempt != null) {
            login.attempt.advance(tick);
        }
        return login.ticket != null
                && login.mapIsReady.getAsBoolean()
                && loadsLeft > 0
                && tryToLoad(login.peer, login.ticket, requireNonNull(login.hello));
    }

    /** Reads the first message if it has come. Returns true if that has taken the connection to another server. */
    private boolean readHello(Login login, long tick) {
        Wire.ClientMessage first = login.peer.poll(tick);
        if (first == null) {
            if (tick > login.deadlineTick) {
                throw new TerraceException("the client took too long to log in");
            }
            return false;
        }
        Wire.Hello hello = helloIn(first);
        login.hello = hello;
        if (hello.getTicket().isEmpty()) {
            login.attempt = new LoginAttempt(loginService, login.peer, hello, login::pass);
        } else if (cluster.redeem(login.peer, hello)) {
            return true;
        } else {
            login.peer.endForNow("the ticket is used up or too old");
        }
        return false;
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
        return hello;
    }

    private boolean tryToLoad(Peer peer, Ticket ticket, Wire.Hello hello) {
        LoginResult pass = ticket.pass();
        String name = pass.name();
        if (storage.saver().uncommitted(Write.HandOver.keyOf(name)) != null) {
            // The store would still say that this server owns the player.
            return false;
        }
        OnlinePlayer namesake = index.named(name);
        boolean mayReplace = (pass.proven() && !peer.isOwner()) || ticket.stage() == Ticket.Stage.IN_TRANSIT;
        if (namesake != null && (mayReplace || namesake.peer().hasResumeToken(hello.getResumeToken()))) {
            namesake.peer().end("the player logged in from another place");
        }
        // A player who reconnects at once waits until its earlier session has been saved.
        Peer other = namesake != null ? namesake.peer() : loading.get(name);
        if (other != null) {
            if (other.endReason() == null) {
                peer.endAsNameIsTaken("someone named " + name + " is already playing; choose another name");
            }
            return false;
        }
        if (index.all().size() + loading.size() >= maxPlayers
                && !pass.role().includes(UserRole.ADMIN)
                && ticket.stage() != Ticket.Stage.IN_TRANSIT) {
            throw new TerraceException("the server is full, with " + maxPlayers + " players");
        }
        peer.logIn(pass.role());
        loadsLeft--;
        load(peer, ticket);
        return true;
    }

    private void load(Peer peer, Ticket ticket) {
        String name = ticket.pass().name();
        loading.put(name, peer);
        Write uncommitted = storage.saver().uncommitted(Write.Player.keyOf(name));
        storage.loader()
                .load(
                        store -> cluster.owns(name)
                                ? new Found(
                                        true,
                                        Optional.ofNullable(
                                                uncommitted instanceof Write.Player write
                                                        ? write.player()
                                                        : store.player(name)),
                                        store.accounts().hasSeveralSpellings(name))
                                : new Found(false, Optional.empty(), false),
                        found -> {
                            loading.remove(name);
                            if (found.hasSeveralSpellings()) {
                                index.requireExactSpelling(name);
                            }
                            if (found.owned()) {
                                placer.admit(peer, ticket, found.saved());
                            } else {
                                cluster.sendOn(peer, ticket, null);
                            }
                        },
                        failure -> {
                            loading.remove(name);
                            LOG.error("{} cannot log in: {}", name, failure.getMessage());
                            peer.endForNow("the server cannot read your saved player");
                            peer.close();
                        });
    }
}
