package dev.terrace.store.internal.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrace.store.internal.sql.Database;
import dev.terrace.store.internal.sql.ImageStore;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteSchemaTest {
    @TempDir
    Path folder;

    private static void toThird(Database database, ImageStore images) {
        database.execute("ALTER TABLE clock ADD COLUMN third INTEGER DEFAULT 3");
    }

    private static SqliteSchema withFourth(BiConsumer<Database, ImageStore> toFourth) {
        return new SqliteSchema(List.of(SqliteSchema.CURRENT.migrations().get(0), SqliteSchemaTest::toThird, toFourth));
    }

    @Test
    void anOlderFormatMigratesWholeOrNotAtAll() {
        SqliteSchema failing = withFourth((database, images) -> database.execute("UPDATE missing SET x = 1"));
        SqliteSchema fourth = withFourth((database, images) -> database.execute("UPDATE clock SET ticks = third + 1"));
        try (SqliteDatabase database = WriteAccess.create(folder)) {
            assertThatThrownBy(() -> failing.migrate(database, AssetFolder.of(folder)))
                    .hasMessageContaining("missing");
            assertThat(database.queryLong("PRAGMA user_version")).isEqualTo(2);

            fourth.migrate(database, AssetFolder.of(folder));
            fourth.migrate(database, AssetFolder.of(folder));
            assertThat(database.queryLong("PRAGMA user_version")).isEqualTo(4);
            assertThat(database.queryLong("SELECT ticks FROM clock")).isEqualTo(4);
        }
    }
}
