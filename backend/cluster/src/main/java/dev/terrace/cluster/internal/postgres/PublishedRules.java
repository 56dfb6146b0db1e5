package dev.terrace.cluster.internal.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.sql.Database;
import dev.terrace.world.TerraceException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings and scripts that every node must run. The database holds them, so that they bind the first node to start
 * as much as any other. Any thread may call it.
 */
public final class PublishedRules {
    private static final String SETTING = "setting";
    private static final String SCRIPT = "script";

    private final Database database;

    PublishedRules(Database database) {
        this.database = database;
    }

    /**
     * The revision, which grows with each change. It is 0 for a world from format 1 until its rules are first
     * published.
     */
    public long revision() {
        return database.queryLong("SELECT revision FROM rules_revision");
    }

    public WorldRules read() {
        Map<String, String> settings = new HashMap<>();
        Map<String, String> scripts = new HashMap<>();
        database.scan("SELECT kind, name, content FROM rules", row -> {
            Map<String, String> ofKind = row.getString(1).equals(SETTING) ? settings : scripts;
            ofKind.put(row.getString(2), new String(row.getBytes(3), UTF_8));
        });
        return new WorldRules(settings, scripts);
    }

    /**
     * Replaces the rules, and returns how the new ones differ. Running nodes take up new scripts. They cannot take up
     * new settings, so those are a {@link TerraceException} while any node runs.
     */
    public List<String> publish(WorldRules rules) {
        return database.inTransaction(within -> {
            NodeHeartbeats.lock(within);
            WorldRules old = new PublishedRules(within).read();
            if (!rules.settings().equals(old.settings())) {
                NodeHeartbeats.clear(
                        within,
                        "its running nodes cannot change their settings ("
                                + String.join("; ", rules.differencesFrom(old)) + "); stop every node first");
            }
            within.execute("DELETE FROM rules");
            rules.settings().forEach((key, value) -> insert(within, SETTING, key, value));
            rules.scripts().forEach((name, code) -> insert(within, SCRIPT, name, code));
            within.execute("UPDATE rules_revision SET revision = revision + 1");
            return rules.differencesFrom(old);
        });
    }

    /**
     * Throws a {@link TerraceException} unless a folder has the published rules. If none were ever published, the
     * folder's become so, provided that it has a settings file: one that has lost it must not set the norm.
     */
    public void requireIn(WorldFolder folder) {
        WorldRules own = WorldRules.of(folder);
        database.transaction(within -> {
            NodeHeartbeats.lock(within);
            PublishedRules published = new PublishedRules(within);
            if (published.revision() == 0) {
                if (!folder.hasSettingsFile()) {
                    throw new TerraceException(
                            folder.path()
                                    + ": it has no world.toml, and the cluster has no settings yet; copy that file here, or run terrace publish to use the defaults");
                }
                published.publish(own);
            }
        });
        String difference = describeDifferenceOf(folder);
        if (difference != null) {
            throw new TerraceException(difference);
        }
    }

    /** A sentence on how a folder departs from the published rules and what to do about it, or null if it does not. */
    public @Nullable String describeDifferenceOf(WorldFolder folder) {
        return revision() == 0 ? null : describeDifference(folder, read());
    }

    /** The same, against rules that were read before. */
    public static @Nullable String describeDifference(WorldFolder folder, WorldRules published) {
        List<String> differences = WorldRules.of(folder).differencesFrom(published);
        return differences.isEmpty()
                ? null
                : folder.path() + ": it differs from what the cluster runs (" + String.join("; ", differences)
                        + "); copy the cluster's files here, or make these the cluster's with terrace publish";
    }

    // As bytes, since a script may hold a NUL, which PostgreSQL's text cannot.
    private static void insert(Database within, String kind, String name, String content) {
        within.execute("INSERT INTO rules VALUES (?, ?, ?)", kind, name, content.getBytes(UTF_8));
    }
}
