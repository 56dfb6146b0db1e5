package dev.terrace.store.internal.sql;

import dev.terrace.store.internal.Write;
import dev.terrace.world.internal.actor.ActorState;
import java.util.List;

/**
 * All that a database holds of a world, for moving it into another.
 *
 * @param movedPlayers those who have moved since their rows were written
 */
public record WorldContents(Database database, ImageStore images, long clockTicks, List<ActorState> movedPlayers) {
    /** Copies it, byte for byte, into tables that have no rows but the clock's and the revision's. */
    public void copyTo(Database target, ImageStore targetImages) {
        Table.ALL.stream().filter(table -> !table.equals(Table.CLOCK)).forEach(table -> table.copy(database, target));
        movedPlayers.forEach(player -> new Commit(target).apply(new Write.Player(player)));
        StoredClock.write(target, clockTicks);
        images.hashes().forEach(hash -> targetImages.put(images.get(hash)));
    }
}
