package dev.terrace.store.internal.sql;

import dev.terrace.world.TerraceException;

/** The one row that holds the world's clock. */
public final class StoredClock {
    private StoredClock() {}

    public static long read(Database database) {
        Long ticks = Table.CLOCK.find(database, row -> row.getLong(1));
        if (ticks == null) {
            throw new TerraceException(database.name() + ": the clock is missing");
        }
        return ticks;
    }

    public static void write(Database database, long ticks) {
        database.execute("UPDATE clock SET ticks = ?, checksum = ?", ticks, Table.CLOCK.checksumOf(ticks));
    }
}
