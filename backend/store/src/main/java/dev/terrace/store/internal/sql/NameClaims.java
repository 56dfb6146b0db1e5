package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.NameClaim;
import dev.terrace.store.internal.NameClaim.Holder;
import dev.terrace.world.internal.NameKeys;
import java.security.SecureRandom;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that say who holds each name. Whoever changes them must hold the lock that {@link SqlAccounts} takes. */
record NameClaims(Database database) {
    private static final int DEVICE_KEY_BYTES = 32;

    /** Gives each saved player of format 1 to its account, or else leaves it to the first login with its name. */
    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE names (
                    name TEXT PRIMARY KEY, key TEXT NOT NULL, skeleton TEXT NOT NULL, holder TEXT NOT NULL,
                    secret TEXT NOT NULL, checksum INTEGER NOT NULL) STRICT;
                CREATE INDEX names_by_key ON names (key);
                CREATE INDEX names_by_skeleton ON names (skeleton)""");
        NameClaims claims = new NameClaims(database);
        database.query("SELECT name FROM players", row -> row.getString(1))
                .forEach(player -> claims.put(new NameClaim(player, Holder.NOBODY, "")));
        database.query("SELECT name FROM accounts", row -> row.getString(1))
                .forEach(account -> claims.giveWithDeviceKey(account, Holder.ACCOUNT));
    }

    /**
     * Only a world of format 1 can have several spellings of a name. Each of them then keeps its own player and is found
     * by its exact spelling, unless an account has the name.
     */
    @Nullable
    NameClaim find(String name) {
        return Table.NAMES.query(database, "WHERE key = ?", NameClaims::claim, NameKeys.of(name)).stream()
                .max(Comparator.comparing((NameClaim claim) -> claim.holder() == Holder.ACCOUNT)
                        .thenComparing(claim -> claim.name().equals(name))
                        .thenComparing(NameClaim::holder)
                        .thenComparing(NameClaim::name, Comparator.reverseOrder()))
                .orElse(null);
    }

    long countSpellings(String name) {
        return database.queryLong("SELECT count(*) FROM names WHERE key = ?", NameKeys.of(name));
    }

    List<NameClaim> heldBy(Holder holder) {
        return Table.NAMES.query(database, "WHERE holder = ? ORDER BY key", NameClaims::claim, holder.name());
    }

    List<NameClaim> lookAlikesOf(String name) {
        // A world with only guests never has to load Unicode's tables.
        if (database.query("SELECT 1 FROM names WHERE skeleton > '' LIMIT 1", row -> 1)
                .isEmpty()) {
            return List.of();
        }
        String key = NameKeys.of(name);
        return Table.NAMES
                .query(
                        database,
                        "WHERE skeleton IN (?, ?) AND key != ?",
                        NameClaims::claim,
                        LookAlikes.skeletonOf(name),
                        LookAlikes.skeletonOf(key),
                        key)
                .stream()
                .filter(claim -> LookAlikes.areAlike(claim.name(), name))
                .toList();
    }

    /** Guests' names are stored without a skeleton, so each must be compared. */
    boolean hasGuestLike(String name) {
        return database.query("SELECT name FROM names WHERE skeleton = ''", row -> row.getString(1)).stream()
                .anyMatch(other -> !other.equals(name) && LookAlikes.areAlike(other, name));
    }

    /** A name that is in use keeps its spelling, and so its player. */
    NameClaim give(String name, Holder holder, String secret) {
        NameClaim old = find(name);
        return put(new NameClaim(old == null ? name : old.name(), holder, secret));
    }

    NameClaim giveWithDeviceKey(String name, Holder holder) {
        byte[] deviceKey = new byte[DEVICE_KEY_BYTES];
        new SecureRandom().nextBytes(deviceKey);
        return give(name, holder, HexFormat.of().formatHex(deviceKey));
    }

    private NameClaim put(NameClaim claim) {
        boolean mayBeImitated = claim.holder() == Holder.NOBODY || claim.holder() == Holder.GUEST;
        Table.NAMES.put(
                database,
                claim.name(),
                NameKeys.of(claim.name()),
                mayBeImitated ? "" : LookAlikes.skeletonOf(claim.name()),
                claim.holder().name(),
                claim.secret());
        return claim;
    }

    private static NameClaim claim(ResultSet row) throws SQLException {
        return new NameClaim(row.getString(1), Holder.valueOf(row.getString(4)), row.getString(5));
    }
}
