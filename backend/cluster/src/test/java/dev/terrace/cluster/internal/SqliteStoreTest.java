package dev.terrace.cluster.internal;

import dev.terrace.store.internal.WorldHome;
import dev.terrace.store.internal.WorldStore;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

class SqliteStoreTest extends StoreContract {
    @Override
    WorldHome settle() {
        return folder;
    }

    @Override
    WorldStore open(String map) {
        return folder.open();
    }

    @Override
    void sql(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    String planOf(String query) throws SQLException {
        return textOf(connect(), "EXPLAIN QUERY PLAN " + query);
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + folder.path().resolve("world.db"));
    }
}
