package dev.terrace.server.internal.access;

import dev.terrace.protocol.internal.proto.ByteString;

/**
 * What a client shows to log in, and where it comes from.
 *
 * @param password empty for a guest
 * @param key empty if the client has none for this name and server
 */
record Credentials(String name, String password, ByteString key, String address) {
    Credentials withKey(ByteString shown) {
        return new Credentials(name, password, shown, address);
    }

    /** Leaves the secrets out. */
    @Override
    public String toString() {
        return name + " from " + address;
    }
}
