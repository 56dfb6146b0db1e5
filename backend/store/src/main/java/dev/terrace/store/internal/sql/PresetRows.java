package dev.terrace.store.internal.sql;

import dev.terrace.world.internal.object.Preset;
import java.util.List;

/** The rows of the builders' templates and choices. */
record PresetRows(Database database) {
    private static final String TEMPLATE = "template";
    private static final String CHOICES = "choices";

    static void migrate(Database database, Dialect dialect) {
        dialect.define(database, """
                CREATE TABLE presets (
                    kind TEXT, name TEXT, preset TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (kind, name)) STRICT""");
    }

    void put(Preset preset) {
        String kind = preset instanceof Preset.Template ? TEMPLATE : CHOICES;
        if (preset.isEmpty()) {
            database.execute("DELETE FROM presets WHERE kind = ? AND name = ?", kind, preset.name());
        } else {
            Table.PRESETS.put(database, kind, preset.name(), SqlStore.JSON.write(preset));
        }
    }

    List<Preset> all() {
        return Table.PRESETS.queryIntact(database, "ORDER BY kind, name", row -> {
            Class<? extends Preset> type =
                    row.getString(1).equals(TEMPLATE) ? Preset.Template.class : Preset.Choices.class;
            return SqlStore.JSON.read(row.getString(3), type, database.name() + ": preset " + row.getString(2));
        });
    }
}
