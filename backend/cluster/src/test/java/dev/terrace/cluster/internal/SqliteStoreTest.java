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
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:sqlite:" + folder.path().resolve("world.db"));
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
