package dev.terrace.store.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's accounts, its bans, and who holds each name. Letter case makes no difference in any name. Any thread may
 * call it, also while a server runs. Every call may wait for a disk, and a change is durable once it returns.
 */
public interface Accounts {
    /**
     * Someone who logs in with a password.
     *
     * @param role the name of a {@code UserRole}
     */
    record Account(String name, String passwordHash, String role) {}

    /** {@code subject} is a name or a network address, which no name looks like. */
    record Ban(String subject, String reason) {}

    @Nullable
    Account find(String name);

    /** By name. */
    List<Account> all();

    /** Adds or replaces an account. It takes the name, and any player of that name, from whoever held them. */
    void put(Account account);

    /** The same unless the name's claim has changed. Returns the new claim, or else null. */
    @Nullable
    NameClaim putIfStillHeld(Account account, NameClaim held);

    /** Removes an account and closes its name. Returns whether there was one. */
    boolean remove(String name);

    /** Who holds a name, or null if it was never used. */
    @Nullable
    NameClaim claimOf(String name);

    /** Whether different players have this name in different letter case, which only a world of format 1 can bring about. */
    boolean hasSeveralSpellings(String name);

    /** The names of removed accounts that are still closed, in order. */
    List<String> closedNames();

    /** Gives a name to a guest unless somebody holds it, and returns the claim that then stands. */
    NameClaim claimForGuest(String name, String keyHash);

    /** The same for the game's authenticator, which also takes a name from a guest. */
    NameClaim claimForAuthenticator(String name);

    /**
     * Leaves a name and its player to the next login, and returns the name as it is stored. Throws a
     * {@link TerraceException} if the name was never used or belongs to an account.
     */
    String release(String name);

    /** The claims of accounts, removed accounts and the authenticator on other names that look like this one. */
    List<NameClaim> lookAlikesOf(String name);

    /** Whether a guest has or had another name that looks like this one. It reads all their names, so it is slow. */
    boolean hasGuestLike(String name);

    @Nullable
    Ban banOf(String subject);

    List<Ban> bans();

    void ban(Ban ban);

    /** Returns whether there was one. */
    boolean pardon(String subject);

    /** Changes whenever something happens that may void an earlier login. */
    long revision();
}
