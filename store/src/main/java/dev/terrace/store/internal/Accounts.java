package dev.terrace.store.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A world's accounts and bans. Any thread may call it, also while a server runs, and every call may wait for a disk. */
public interface Accounts {
    /**
     * Someone who logs in with a password.
     *
     * @param role the name of a {@code UserRole}
     */
    record Account(String name, String passwordHash, String role) {}

    /** {@code subject} is a name or a network address, which no name looks like. */
    record Ban(String subject, String reason) {}

    /** The form in which names that look alike are equal: letter case and compatible characters do not count. */
    static String keyOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    /** The account whose name has the same key, or null. */
    @Nullable
    Account find(String name);

    /** By name. */
    List<Account> all();

    /** Adds it, or replaces the one whose name has the same key. */
    void put(Account account);

    /** Returns whether there was one. */
    boolean remove(String name);

    @Nullable
    Ban banOf(String subject);

    List<Ban> bans();

    void ban(Ban ban);

    /** Returns whether there was one. */
    boolean pardon(String subject);

    /** Changes whenever an account or a ban does. */
    long revision();
}
