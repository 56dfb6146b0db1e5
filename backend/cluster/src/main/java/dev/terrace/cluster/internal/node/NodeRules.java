package dev.terrace.cluster.internal.node;

import dev.terrace.cluster.internal.postgres.PublishedRules;
import dev.terrace.cluster.internal.postgres.WorldRules;
import dev.terrace.store.internal.folder.WorldFolder;
import dev.terrace.store.internal.folder.WorldSettings;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.FileErrors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The published settings and scripts as one node runs them. One thread refreshes it, and any may read it. */
final class NodeRules {
    private static final Logger LOG = LoggerFactory.getLogger(NodeRules.class);

    private final WorldFolder folder;
    private final PublishedRules published;
    private final WorldSettings settings;
    private final Map<String, String> settingsAtStart;
    private volatile WorldRules latest;
    private long revision;
    private @Nullable String lastWarning;

    /** Throws a {@link TerraceException} that names the differences, unless the folder has the published rules. */
    NodeRules(WorldFolder folder, PublishedRules published) {
        this.folder = folder;
        this.published = published;
        settings = folder.settings();
        settingsAtStart = folder.nonDefaultSettings();
        published.requireIn(folder);
        revision = published.revision();
        latest = published.read();
    }

    /** The settings that the node started with. They stay in force until the process ends. */
    WorldSettings settings() {
        return settings;
    }

    /** The same settings, in the form in which they are published. */
    Map<String, String> settingsAtStart() {
        return settingsAtStart;
    }

    /**
     * The source of the published scripts, which run in place of a folder's own, or null for a folder of another world.
     */
    @Nullable
    Supplier<Map<String, String>> scriptsInPlaceOf(Path world) {
        try {
            return Files.exists(world) && Files.isSameFile(world, folder.path()) ? () -> latest.scripts() : null;
        } catch (IOException e) {
            throw FileErrors.of(world, e);
        }
    }

    /** Takes up what has been published since the last call. It waits for the database. */
    void refresh() {
        long now = published.revision();
        if (now != revision) {
            latest = published.read();
            revision = now;
            LOG.info("This node has the scripts of revision {}", now);
        }
    }

    /** Warns once that the folder was edited, since an edit has no effect until it is published. */
    void warnOfUnpublishedEdits() {
        String warning;
        try {
            warning = PublishedRules.describeDifference(folder, latest);
        } catch (TerraceException e) {
            warning = e.getMessage();
        }
        if (warning != null && !warning.equals(lastWarning)) {
            LOG.warn("This node goes on by the published rules, but could not start again now: {}", warning);
        }
        lastWarning = warning;
    }
}
