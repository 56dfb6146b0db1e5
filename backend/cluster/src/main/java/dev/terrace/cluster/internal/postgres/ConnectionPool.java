package dev.terrace.cluster.internal.postgres;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.terrace.cluster.internal.ClusterLimits;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Connections to one schema. Any thread may call it. */
final class ConnectionPool implements Database, AutoCloseable {
    private final String name;
    private final HikariDataSource connections;

    ConnectionPool(DatabaseAddress address, int silenceSeconds) {
        name = address.toString();
        HikariConfig config = new HikariConfig();
        config.setPoolName("terrace-database");
        config.setJdbcUrl(address.jdbcUrl());
        config.setUsername(address.user());
        String password = System.getenv(DatabaseAddress.PASSWORD_VARIABLE);
        config.setPassword(password);
        config.setMaximumPoolSize(address.maxConnections());
        config.setMinimumIdle(1);
        config.setConnectionTimeout(TimeUnit.SECONDS.toMillis(ClusterLimits.DATABASE_WAIT_SECONDS));
        // An acknowledged edit must be on disk, whatever the database server's default is.
        config.setConnectionInitSql("SET synchronous_commit = on");
        config.addDataSourceProperty("currentSchema", address.schema());
        config.addDataSourceProperty("ApplicationName", "terrace");
        // The driver ignores a value that is not a string.
        config.addDataSourceProperty("socketTimeout", Integer.toString(silenceSeconds));
        // The detail of an error quotes the row, which may be an account.
        config.addDataSourceProperty("logServerErrorDetail", "false");
        try {
            connections = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw new TerraceException(
                    name + ": cannot connect: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage()
                            + (password == null ? " (" + DatabaseAddress.PASSWORD_VARIABLE + " is not set)" : ""),
                    e);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void execute(String sql, @Nullable Object... values) {
        use(false, database -> database.execute(sql, values));
    }

    @Override
    public void scan(String sql, Visitor visitor, Object... values) {
        use(false, database -> database.scan(sql, visitor, values));
    }

    @Override
    public void transaction(Consumer<Database> work) {
        use(true, work);
    }

    @Override
    public void close() {
        connections.close();
    }

    // The pool rolls back any transaction that is still open when a connection is returned.
    private void use(boolean transaction, Consumer<Database> work) {
        try (Connection connection = connections.getConnection()) {
            connection.setAutoCommit(!transaction);
            BatchingConnection conversation = new BatchingConnection(name, connection);
            work.accept(conversation);
            conversation.flush();
            if (transaction) {
                connection.commit();
            }
        } catch (SQLException e) {
            throw BatchingConnection.failure(name, e);
        }
    }
}
