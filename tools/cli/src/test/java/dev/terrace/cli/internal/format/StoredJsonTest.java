package dev.terrace.cli.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.terrace.store.internal.sql.Json;
import dev.terrace.world.map.MapDefinition;
import dev.terrace.world.map.MapObject;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JSON that is stored today is that of the committed world of format 1, and the members that format 2 adds. */
class StoredJsonTest {
    private final Json json = new Json();
    private final ObjectMapper trees = new ObjectMapper();

    @TempDir
    Path folder;

    @Test
    void definitionsAndObjectsAreWrittenAsFormat1WroteThem() throws IOException, SQLException {
        Path database = FirstFormat.copy(FirstFormat.COMMITTED, folder.resolve("world"))
                .path()
                .resolve("world.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                Statement sql = connection.createStatement()) {
            for (String definition : column(sql, "SELECT definition FROM maps WHERE name IS NOT NULL")) {
                JsonNode expected = ((ObjectNode) trees.readTree(definition)).put("actorsOverlap", false);
                assertThat(rewritten(definition, MapDefinition.class)).isEqualTo(expected);
            }
            for (String object : column(sql, "SELECT object FROM objects")) {
                JsonNode expected = trees.readTree(object);
                if (expected.get("role") instanceof ObjectNode role
                        && role.get("is").asText().equals("Door")) {
                    role.put("secret", false);
                }
                assertThat(rewritten(object, MapObject.class)).isEqualTo(expected);
            }
        }
    }

    private JsonNode rewritten(String stored, Class<?> type) throws IOException {
        return trees.readTree(json.write(json.read(stored, type, "the record")));
    }

    private static List<String> column(Statement sql, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (ResultSet rows = sql.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        assertThat(values).isNotEmpty();
        return values;
    }
}
