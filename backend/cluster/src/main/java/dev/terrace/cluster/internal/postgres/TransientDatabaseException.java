package dev.terrace.cluster.internal.postgres;

import dev.terrace.world.TerraceException;
import java.sql.SQLException;
import java.util.Set;

/** A failure that is not the statement's fault, so that the same work may succeed a moment later. */
final class TransientDatabaseException extends TerraceException {
    private static final long serialVersionUID = 1;

    /**
     * The classes of SQLSTATE for a lost connection, a transaction that has timed out or met a standby, a deadlock, a lack of
     * resources, and a server that restarts.
     */
    private static final Set<String> STATE_CLASSES = Set.of("08", "25", "40", "53", "57");

    TransientDatabaseException(String message, SQLException cause) {
        super(message, cause);
    }

    /** The pool gives no state if it has merely had no connection to lend. */
    static boolean isTransient(SQLException failure) {
        String state = failure.getSQLState();
        return state == null || STATE_CLASSES.stream().anyMatch(state::startsWith);
    }
}
