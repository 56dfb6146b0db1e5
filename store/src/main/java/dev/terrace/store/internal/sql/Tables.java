package dev.terrace.store.internal.sql;

/** All that a database holds of a world, for moving it into another. */
public record Tables(Database database, ImageShelf images, long clockTicks) {
    private static final String OF_A_MAP = " WHERE map IN (SELECT id FROM maps WHERE name IS NOT NULL)";

    /** Copies it, byte for byte, into tables that have no rows but the clock's and the revision's. */
    public void copyTo(Database target, ImageShelf targetImages) {
        copy(target, "maps", "id, name, rank, definition", " WHERE name IS NOT NULL");
        copy(target, "chunks", "map, z, y, x, hash, body", OF_A_MAP);
        copy(target, "objects", "map, id, object", OF_A_MAP);
        copy(target, "memories", "map, player, z, y, x, hash, body", OF_A_MAP);
        copy(target, "players", "name, player", "");
        copy(target, "accounts", "key, name, password_hash, role", "");
        copy(target, "bans", "subject, reason", "");
        copy(target, "edits", "id", " ORDER BY number");
        target.execute("UPDATE clock SET ticks = ?", clockTicks);
        images.hashes().forEach(hash -> targetImages.put(images.get(hash)));
    }

    private void copy(Database target, String table, String columns, String condition) {
        String insert = "INSERT INTO " + table + " (" + columns + ") VALUES (" + columns.replaceAll("\\w+", "?") + ")";
        database.scan("SELECT " + columns + " FROM " + table + condition, row -> {
            Object[] values = new Object[row.getMetaData().getColumnCount()];
            for (int i = 0; i < values.length; i++) {
                values[i] = row.getObject(i + 1);
            }
            target.execute(insert, values);
        });
    }
}
