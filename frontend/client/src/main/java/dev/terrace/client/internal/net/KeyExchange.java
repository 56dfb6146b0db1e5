package dev.terrace.client.internal.net;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.LoginKeyStore.Entry;
import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the keys that one server gives for one name, and decides which of them it may see. It waits for the store, so call
 * it on a worker.
 *
 * <p>A server is shown a key only once it has proved that it has the key's hash. A hostile one could fetch such a proof from
 * the true server, so the address counts too: either the key was given at the address that the user chose, or the proof
 * itself names that address.
 */
public final class KeyExchange {
    private final LoginKeyStore store;
    private final String name;
    private final String chosen;
    private int keysLeft = ClientLimits.MAX_NEW_KEYS;

    /** {@code chosen} is the address of the dialer that the user gave. The nodes that it sends the client to count as it. */
    public KeyExchange(LoginKeyStore store, String name, String chosen) {
        this.store = store;
        this.name = name;
        this.chosen = chosen;
    }

    /**
     * The key to show, or an empty one. Throws a {@link TerraceException} if the store fails, since a guest who went on
     * would lose its player.
     *
     * @param guest false where a password lets the client in, and the key only spares it a wait
     */
    public synchronized ByteString answer(Wire.KeyRequest request, ByteString challenge, boolean guest) {
        try {
            return request.getNewKey().isEmpty() ? find(request, challenge) : keep(request.getNewKey());
        } catch (TerraceException e) {
            // The owner of a world in this process needs no key.
            if (guest && !chosen.isEmpty()) {
                throw new TerraceException("the key to the name " + name + " cannot be kept: " + e.getMessage(), e);
            }
            return ByteString.EMPTY;
        }
    }

    /** Returns the key once it is durable, or throws a {@link TerraceException}. */
    public synchronized ByteString keep(ByteString key) {
        Entry entry = new Entry(LoginKeys.check(key), chosen);
        if (!store.entriesOf(name).contains(entry)) {
            if (--keysLeft < 0) {
                throw new TerraceException("the server gave more than " + ClientLimits.MAX_NEW_KEYS + " keys");
            }
            store.add(name, entry);
        }
        return key;
    }

    private ByteString find(Wire.KeyRequest request, ByteString challenge) {
        boolean namesChosen = chosen.equals(canonicalOf(request.getAddress()));
        return store.entriesOf(name).stream()
                .filter(entry -> entry.address().equals(chosen) || (namesChosen && mayHaveMoved(entry.address())))
                .map(Entry::key)
                .filter(key -> LoginKeys.areEqual(
                        request.getProof(), LoginKeys.proofOf(LoginKeys.hashOf(key), challenge, request.getAddress())))
                .findFirst()
                // Store the key under this address too, so that it can be shown to the nodes that this server names.
                .map(this::keep)
                .orElse(ByteString.EMPTY);
    }

    /**
     * Whether a key that was given at one address may be shown at the chosen one. A remote server's key is never shown
     * on loopback: behind a proxy, that server also calls itself 127.0.0.1, so a local program could relay its proof.
     */
    private boolean mayHaveMoved(String from) {
        return isOnThisMachine(from) || !isOnThisMachine(chosen);
    }

    private static boolean isOnThisMachine(String address) {
        return address.isEmpty()
                || AddressScope.ofText(ServerAddress.parse(address).host()) == AddressScope.THIS_MACHINE;
    }

    /** Null for a server that names no address. */
    private static @Nullable String canonicalOf(String address) {
        return address.isEmpty() ? null : ServerAddress.parse(address).canonical();
    }
}
