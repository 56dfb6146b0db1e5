package dev.terrace.store.internal.sql;

/** All that a database holds of a world, for moving it into another. */
public record WorldContents(Database database, ImageStore images, long clockTicks) {
    /** Copies it, byte for byte, into tables that have no rows but the clock's and the revision's. */
    public void copyTo(Database target, ImageStore targetImages) {
        Table.ALL.stream().filter(table -> !table.equals(Table.CLOCK)).forEach(table -> table.copy(database, target));
        StoredClock.write(target, clockTicks);
        images.hashes().forEach(hash -> targetImages.put(images.get(hash)));
    }
}
