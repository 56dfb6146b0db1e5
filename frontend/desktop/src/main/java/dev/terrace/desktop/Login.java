package dev.terrace.desktop;

import dev.terrace.client.internal.cache.ContentCache;
import dev.terrace.client.internal.cache.DiskCache;
import dev.terrace.client.internal.keys.FileKeyStore;
import dev.terrace.client.internal.net.ClientLimits;
import dev.terrace.client.internal.net.LaggingDialer;
import dev.terrace.client.internal.net.WebSockets;
import dev.terrace.desktop.internal.UserFolders;
import dev.terrace.desktop.internal.game.ClientEventQueue;
import dev.terrace.desktop.internal.game.JoinedWorld;
import dev.terrace.desktop.internal.window.JoinedClient;
import dev.terrace.desktop.internal.window.LoginIdentity;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.PlainText;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Which server to join, and as whom. Immutable, and so safe on any thread. */
public final class Login {
    private final String address;
    private final String name;
    private final String password;
    private final @Nullable Path certificates;
    private final Path cache;
    private final Path loginKeys;
    private final int lagMs;

    private Login(
            String address,
            String name,
            String password,
            @Nullable Path certificates,
            Path cache,
            Path loginKeys,
            int lagMs) {
        this.address = address;
        this.name = name;
        this.password = password;
        this.certificates = certificates;
        this.cache = cache;
        this.loginKeys = loginKeys;
        this.lagMs = lagMs;
    }

    /** Joins a {@code ws://} or {@code wss://} address with no account. If the name is taken, it gets a number. */
    public static Login guest(String address, String name) {
        return new Login(address, name, "", null, UserFolders.cache(), UserFolders.loginKeys(), 0);
    }

    /** Logs in to an account. */
    public static Login account(String address, String name, String password) {
        if (password.isEmpty()) {
            throw new TerraceException("the password of " + PlainText.of(name) + " is empty");
        }
        return new Login(address, name, password, null, UserFolders.cache(), UserFolders.loginKeys(), 0);
    }

    /** For {@code wss://}, trusts the certificates in a PEM file instead of the system's. */
    public Login trusting(Path certificates) {
        return new Login(address, name, password, certificates, cache, loginKeys, lagMs);
    }

    /** Keeps chunks and images in this folder between runs, instead of {@code ~/.cache/terrace}. */
    public Login withCache(Path folder) {
        return new Login(address, name, password, certificates, folder, loginKeys, lagMs);
    }

    /** Keeps the keys that servers give in this folder, instead of {@code ~/.local/share/terrace/keys}. */
    public Login withLoginKeys(Path folder) {
        return new Login(address, name, password, certificates, cache, folder, lagMs);
    }

    /** Adds a round trip of so many milliseconds, with jitter, to try a game as a distant player would find it. */
    public Login withLag(int roundTripMs) {
        return new Login(address, name, password, certificates, cache, loginKeys, LaggingDialer.check(roundTripMs));
    }

    /** Describes the login without its password. */
    @Override
    public String toString() {
        return name + " at " + address;
    }

    JoinedWorld join() {
        WebSockets sockets = new WebSockets(certificates);
        try {
            Link.Dialer dialer = LaggingDialer.around(sockets.dialer(address), lagMs);
            ContentCache chunks = new DiskCache(cache, ClientLimits.DISK_CACHE_BYTES);
            ClientEventQueue events = new ClientEventQueue();
            LoginIdentity identity = new LoginIdentity(name, password, password.isEmpty(), new FileKeyStore(loginKeys));
            return new JoinedWorld(JoinedClient.join(dialer, identity, chunks, events), events, sockets);
        } catch (RuntimeException e) {
            sockets.close();
            throw e;
        }
    }
}
