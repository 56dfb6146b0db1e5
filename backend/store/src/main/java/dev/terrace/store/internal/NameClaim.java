package dev.terrace.store.internal;

/**
 * Who may play under a name, and so has its saved player.
 *
 * @param name the spelling under which the player is saved
 * @param secret in hexadecimal: for a guest the hash of its key, and for an account or an authenticator the device key,
 *     which lets nobody in and only exempts a client from other people's failed logins. Otherwise it is empty.
 */
public record NameClaim(String name, Holder holder, String secret) {
    /** In ascending order of precedence, which matters where a world of format 1 had several spellings of one name. */
    public enum Holder {
        /** The name was released or comes from format 1. It goes to the next login, with its player. */
        NOBODY,
        GUEST,
        /** The game's authenticator has vouched for the name. */
        AUTHENTICATOR,
        /** Nobody may play under the name until an admin releases it or makes the account again. */
        REMOVED_ACCOUNT,
        ACCOUNT
    }

    /** Leaves the secret out. */
    @Override
    public String toString() {
        return name + " (" + holder + ")";
    }
}
