package dev.terrace.server.internal.player;

import dev.terrace.protocol.internal.Protocol;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.server.internal.connection.Peer;
import dev.terrace.server.internal.connection.ServerLimits;
import dev.terrace.server.internal.storage.Storage;
import dev.terrace.store.internal.Write;
import dev.terrace.world.TerraceException;
import dev.terrace.world.actor.SavedPlayer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes connections from their opening until their saved player is loaded. Tick thread only. */
final class Logins {
    private static final Logger LOG = LoggerFactory.getLogger(Logins.class);
    private static final Pattern NAME =
            Pattern.compile("[\\p{L}\\p{N}_]([\\p{L}\\p{M}\\p{N}_.' -]*[\\p{L}\\p{M}\\p{N}_.])?");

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

        @Nullable
        String name;

        boolean loading;

        Login(Peer peer, long deadlineTick) {
            this.peer = peer;
            this.deadlineTick = deadlineTick;
        }
    }

    private final Roll roll;
    private final Storage storage;
    private final int maxPlayers;
    private final List<Login> logins = new ArrayList<>();
    private final Set<String> loadingNames = new HashSet<>();

    Logins(Roll roll, Storage storage, int maxPlayers) {
        this.roll = roll;
        this.storage = storage;
        this.maxPlayers = maxPlayers;
    }

    void add(Peer peer, long tick) {
        logins.add(new Login(peer, tick + ServerLimits.HELLO_TIMEOUT_TICKS));
    }

    boolean isEmpty() {
        return logins.isEmpty();
    }

    void advance(long tick) {
        for (Iterator<Login> each = logins.iterator(); each.hasNext(); ) {
            Login login = each.next();
            if (login.loading) {
                continue;
            }
            try {
                advance(login, tick);
            } catch (TerraceException e) {
                login.peer.end(String.valueOf(e.getMessage()));
            }
            if (login.peer.endReason() != null && !login.loading) {
                login.peer.close();
                each.remove();
            }
        }
    }

    void closeAll(String reason) {
        for (Login login : logins) {
            login.peer.endForNow(reason);
            login.peer.close();
        }
    }

    private void advance(Login login, long tick) {
        if (tick > login.deadlineTick) {
            throw new TerraceException("the client took too long to log in");
        }
        Wire.ClientMessage first = login.name == null ? login.peer.poll() : null;
        if (first != null) {
            login.name = nameIn(first);
            OnlinePlayer former = roll.named(login.name);
            if (former != null
                    && MessageDigest.isEqual(
                            former.peer().resumeToken().toByteArray(),
                            first.getHello().getResumeToken().toByteArray())) {
                former.peer().end("the player connected again");
            }
        }
        String name = login.name;
        OnlinePlayer namesake = name == null ? null : roll.named(name);
        // Whoever reconnects at once waits for its old self to be saved.
        if (name == null || (namesake != null && namesake.peer().endReason() != null)) {
            return;
        }
        if (namesake != null || loadingNames.contains(name)) {
            login.peer.endAsNameIsTaken(name);
            return;
        }
        if (roll.size() + loadingNames.size() >= maxPlayers) {
            throw new TerraceException("the server is full, with " + maxPlayers + " players");
        }
        load(login, name);
    }

    private static String nameIn(Wire.ClientMessage first) {
        if (!first.hasHello()) {
            throw new TerraceException("the first message must be a hello");
        }
        Wire.Hello hello = first.getHello();
        if (hello.getVersion() != Protocol.VERSION) {
            throw new TerraceException(
                    "the server speaks protocol version " + Protocol.VERSION + " and the client version "
                            + Integer.toUnsignedString(hello.getVersion()) + "; update the older one");
        }
        if (hello.getName().length() > Protocol.MAX_PLAYER_NAME_CHARS
                || !NAME.matcher(hello.getName()).matches()) {
            throw new TerraceException("a name has 1 to " + Protocol.MAX_PLAYER_NAME_CHARS
                    + " letters, digits and _, with spaces and . ' - only between them");
        }
        return hello.getName();
    }

    private void load(Login login, String name) {
        login.loading = true;
        loadingNames.add(name);
        Write uncommitted = storage.saver().uncommitted(Write.Player.keyOf(name));
        storage.loader()
                .load(
                        store -> Optional.ofNullable(
                                uncommitted instanceof Write.Player write ? write.player() : store.player(name)),
                        saved -> {
                            finish(login, name);
                            roll.admit(login.peer, name, saved);
                        },
                        failure -> {
                            finish(login, name);
                            LOG.error("{} cannot log in: {}", name, failure.getMessage());
                            login.peer.end("the server cannot read your saved player");
                            login.peer.close();
                        });
    }

    private void finish(Login login, String name) {
        logins.remove(login);
        loadingNames.remove(name);
    }
}
