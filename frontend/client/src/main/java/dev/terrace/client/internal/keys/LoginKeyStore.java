package dev.terrace.client.internal.keys;

import dev.terrace.protocol.internal.proto.ByteString;
import java.util.List;

/**
 * Where a client keeps the keys that servers gave it. Nothing is ever replaced, since one address may serve one world
 * today and another tomorrow. Any thread may call it, and a call may wait for a disk or throw a {@link TerraceException}.
 */
public interface LoginKeyStore {
    /** A key, and an address at which the user has reached the world that gave it, as a dialer spells that. */
    record Entry(ByteString key, String address) {}

    /** All that is kept for a name, whatever its letter case. */
    List<Entry> entriesOf(String name);

    /** Returns once the entry is durable. */
    void add(String name, Entry entry);
}
