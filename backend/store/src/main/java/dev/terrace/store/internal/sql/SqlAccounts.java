package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Accounts;
import dev.terrace.store.internal.NameClaim;
import dev.terrace.store.internal.NameClaim.Holder;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.NameKeys;
import dev.terrace.world.internal.PlainText;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Accounts, bans and claims on names in a world's database. No tick writes them, so changing them needs no lock on the
 * world.
 *
 * @param writer where changes are made, so that nothing that reads waits for one
 */
public record SqlAccounts(Database reader, Database writer) implements Accounts {
    @Override
    public @Nullable Account find(String name) {
        return Table.ACCOUNTS.find(reader, SqlAccounts::account, NameKeys.of(name));
    }

    @Override
    public List<Account> all() {
        return Table.ACCOUNTS.query(reader, "ORDER BY key", SqlAccounts::account);
    }

    @Override
    public void put(Account account) {
        change(within -> put(within, account));
    }

    @Override
    public @Nullable NameClaim putIfStillHeld(Account account, NameClaim held) {
        return change(within -> held.equals(new NameClaims(within).find(account.name()))
                        ? Optional.of(put(within, account))
                        : Optional.<NameClaim>empty())
                .orElse(null);
    }

    @Override
    public boolean remove(String name) {
        return change(within -> {
            boolean removed = within.tryToChange("DELETE FROM accounts WHERE key = ?", NameKeys.of(name));
            if (removed) {
                new NameClaims(within).give(name, Holder.REMOVED_ACCOUNT, "");
            }
            return removed;
        });
    }

    @Override
    public @Nullable NameClaim claimOf(String name) {
        return new NameClaims(reader).find(name);
    }

    @Override
    public boolean hasSeveralSpellings(String name) {
        return new NameClaims(reader).countSpellings(name) > 1;
    }

    @Override
    public List<String> closedNames() {
        return new NameClaims(reader)
                .heldBy(Holder.REMOVED_ACCOUNT).stream().map(NameClaim::name).toList();
    }

    @Override
    public NameClaim claimForGuest(String name, String keyHash) {
        return withLock(within -> {
            NameClaims claims = new NameClaims(within);
            NameClaim old = claims.find(name);
            return old == null || old.holder() == Holder.NOBODY ? claims.give(name, Holder.GUEST, keyHash) : old;
        });
    }

    @Override
    public NameClaim claimForAuthenticator(String name) {
        return withLock(within -> {
            NameClaims claims = new NameClaims(within);
            NameClaim old = claims.find(name);
            if (old != null && old.holder() == Holder.GUEST) {
                raiseRevision(within);
            } else if (old != null && old.holder() != Holder.NOBODY) {
                return old;
            }
            return claims.giveWithDeviceKey(name, Holder.AUTHENTICATOR);
        });
    }

    @Override
    public String release(String name) {
        return change(within -> {
            NameClaims claims = new NameClaims(within);
            NameClaim old = claims.find(name);
            if (old == null) {
                throw new TerraceException("nobody has played as " + PlainText.of(name));
            }
            if (old.holder() == Holder.ACCOUNT) {
                throw new TerraceException(old.name() + " is an account; remove it first, or give it a new password");
            }
            return claims.give(name, Holder.NOBODY, "").name();
        });
    }

    @Override
    public List<NameClaim> lookAlikesOf(String name) {
        return new NameClaims(reader).lookAlikesOf(name);
    }

    @Override
    public boolean hasGuestLike(String name) {
        return new NameClaims(reader).hasGuestLike(name);
    }

    @Override
    public @Nullable Ban banOf(String subject) {
        return Table.BANS.find(reader, SqlAccounts::banIn, NameKeys.of(subject));
    }

    @Override
    public List<Ban> bans() {
        return Table.BANS.query(reader, "ORDER BY subject", SqlAccounts::banIn);
    }

    @Override
    public void ban(Ban ban) {
        change(within -> {
            Table.BANS.put(within, NameKeys.of(ban.subject()), ban.reason());
            NameClaims claims = new NameClaims(within);
            NameClaim claim = claims.find(ban.subject());
            if (claim != null && claim.holder() == Holder.ACCOUNT) {
                // The account's resume tokens depend on this key, and so stay void after a pardon.
                claims.giveWithDeviceKey(claim.name(), Holder.ACCOUNT);
            }
            return ban;
        });
    }

    @Override
    public boolean pardon(String subject) {
        return change(within -> within.tryToChange("DELETE FROM bans WHERE subject = ?", NameKeys.of(subject)));
    }

    @Override
    public long revision() {
        return reader.queryLong("SELECT revision FROM access");
    }

    /** For a change after which servers must check their logins again. */
    private <T> T change(Function<Database, T> work) {
        return withLock(within -> {
            raiseRevision(within);
            return work.apply(within);
        });
    }

    /** Writing the revision's row locks it, so that of two nodes that claim one name, the second sees the first's claim. */
    private <T> T withLock(Function<Database, T> work) {
        return writer.inTransaction(within -> {
            within.execute("UPDATE access SET revision = revision");
            return work.apply(within);
        });
    }

    private static NameClaim put(Database within, Account account) {
        Table.ACCOUNTS.put(within, NameKeys.of(account.name()), account.name(), account.passwordHash(), account.role());
        return new NameClaims(within).giveWithDeviceKey(account.name(), Holder.ACCOUNT);
    }

    private static void raiseRevision(Database within) {
        within.execute("UPDATE access SET revision = revision + 1");
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(row.getString(2), row.getString(3), row.getString(4));
    }

    private static Ban banIn(ResultSet row) throws SQLException {
        return new Ban(row.getString(1), row.getString(2));
    }
}
