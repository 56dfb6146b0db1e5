package dev.terrace.store.internal.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.sql.Database;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaTest {
    @TempDir
    Path folder;

    private static void toSecond(Database database) {
        database.execute("ALTER TABLE clock ADD COLUMN second INTEGER DEFAULT 2");
    }

    @Test
    void anOlderFormatMigratesWholeOrNotAtAll() {
        Schema failing =
                new Schema(List.of(SchemaTest::toSecond, database -> database.execute("UPDATE missing SET x = 1")));
        Schema third = new Schema(
                List.of(SchemaTest::toSecond, database -> database.execute("UPDATE clock SET ticks = second + 1")));
        try (SqliteDatabase database = new SqliteDatabase(folder.resolve("world.db"), true)) {
            Schema.create(database);

            assertThatThrownBy(() -> failing.check(database)).hasMessageContaining("missing");
            assertThat(database.queryLong("PRAGMA user_version")).isEqualTo(1);

            third.check(database);
            third.check(database);
            assertThat(database.queryLong("PRAGMA user_version")).isEqualTo(3);
            assertThat(database.queryLong("SELECT ticks FROM clock")).isEqualTo(3);
        }
    }
}
