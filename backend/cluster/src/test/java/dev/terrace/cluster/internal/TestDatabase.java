package dev.terrace.cluster.internal;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.terrace.cluster.internal.postgres.DatabaseAddress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;

/** A schema of its own in the PostgreSQL that {@code backend/cluster/postgres} provides. Without that, the test is skipped. */
final class TestDatabase {
    private final String url = System.getenv("TERRACE_TEST_DATABASE");
    private final String schema = "test_" + UUID.randomUUID().toString().replace("-", "");

    TestDatabase() {
        if (url == null) {
            String reason = "it needs PostgreSQL; run: backend/cluster/postgres mvn verify";
            assertFalse(Boolean.getBoolean("terrace.skipIsFailure"), reason);
            abort(reason);
        }
    }

    DatabaseAddress address() {
        return DatabaseAddress.parse(url, schema, 8);
    }

    Path writeClusterFile(Path file, String... moreLines) throws IOException {
        return Files.writeString(
                file, "database = '" + url + "'\nschema = '" + schema + "'\n" + String.join("\n", moreLines));
    }

    Path writeClusterFileBehind(Relay route, Path file) throws IOException {
        String direct = Files.readString(writeClusterFile(file));
        return Files.writeString(file, direct.replace(":" + address().port(), ":" + route.port()));
    }

    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(
                address().jdbcUrl(), address().user(), System.getenv(DatabaseAddress.PASSWORD_VARIABLE));
        connection.setSchema(schema);
        return connection;
    }

    void sql(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
