package dev.terrace.client.internal.net;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.client.internal.keys.LoginKeyStore.Entry;
import dev.terrace.protocol.internal.LoginKeys;
import dev.terrace.protocol.internal.link.Link;
import dev.terrace.protocol.internal.proto.ByteString;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;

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
    private final Link.Dialer server;
    private final String chosen;
    private int keysLeft = ClientLimits.MAX_NEW_KEYS;

    /** {@code server} is the dialer that the user gave. The nodes that it sends the client to count as it. */
    public KeyExchange(LoginKeyStore store, String name, Link.Dialer server) {
        this.store = store;
        this.name = name;
        this.server = server;
        chosen = server.address();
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

        return store.entriesOf(name).stream()
                .filter(entry ->
                        entry.address().equals(chosen) || server.mayShowKeyFrom(entry.address(), request.getAddress()))
                .map(Entry::key)
                .filter(key -> LoginKeys.areEqual(
                        request.getProof(), LoginKeys.proofOf(LoginKeys.hashOf(key), challenge, request.getAddress())))
                .findFirst()
                // Store the key under this address too, so that it can be shown to the nodes that this server names.
                .map(this::keep)
                .orElse(ByteString.EMPTY);
    }
}
