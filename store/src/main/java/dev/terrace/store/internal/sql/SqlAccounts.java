package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Accounts;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Accounts and bans in a world's database. No tick writes them, so changing them needs no lock on the world. */
record SqlAccounts(Database database) implements Accounts {
    @Override
    public @Nullable Account find(String name) {
        return Table.ACCOUNTS.find(database, SqlAccounts::account, Accounts.keyOf(name));
    }

    @Override
    public List<Account> all() {
        return Table.ACCOUNTS.query(database, "ORDER BY key", SqlAccounts::account);
    }

    @Override
    public void put(Account account) {
        put(Table.ACCOUNTS, Accounts.keyOf(account.name()), account.name(), account.passwordHash(), account.role());
    }

    @Override
    public boolean remove(String name) {
        return change("DELETE FROM accounts WHERE key = ?", Accounts.keyOf(name));
    }

    @Override
    public @Nullable Ban banOf(String subject) {
        return Table.BANS.find(database, SqlAccounts::banIn, Accounts.keyOf(subject));
    }

    @Override
    public List<Ban> bans() {
        return Table.BANS.query(database, "ORDER BY subject", SqlAccounts::banIn);
    }

    @Override
    public void ban(Ban ban) {
        put(Table.BANS, Accounts.keyOf(ban.subject()), ban.reason());
    }

    @Override
    public boolean pardon(String subject) {
        return change("DELETE FROM bans WHERE subject = ?", Accounts.keyOf(subject));
    }

    @Override
    public long revision() {
        return database.queryLong("SELECT revision FROM access");
    }

    private void put(Table table, Object... row) {
        database.transaction(within -> {
            table.put(within, row);
            within.execute("UPDATE access SET revision = revision + 1");
        });
    }

    private boolean change(String sql, Object... values) {
        return database.inTransaction(within -> {
            boolean changed = within.tryToChange(sql, values);
            within.execute("UPDATE access SET revision = revision + 1");
            return changed;
        });
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(row.getString(2), row.getString(3), row.getString(4));
    }

    private static Ban banIn(ResultSet row) throws SQLException {
        return new Ban(row.getString(1), row.getString(2));
    }
}
