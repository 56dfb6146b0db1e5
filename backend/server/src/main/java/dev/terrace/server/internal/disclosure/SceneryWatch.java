package dev.terrace.server.internal.disclosure;

import dev.terrace.server.internal.map.RunningMap;
import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.sim.internal.model.SimActor;
import dev.terrace.world.map.MapDefinition;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a tick may have changed anything that one player is sent of its map, apart from actors, projectiles and
 * cues. It reads only counters, so that a player who stands still in an unchanged map costs next to nothing.
 */
final class SceneryWatch {
    private final RunningMap map;
    private final SimActor self;
    private final MediaLibrary library;
    private @Nullable MapDefinition lastDefinition;
    private long lastVersion;

    SceneryWatch(RunningMap map, SimActor self, MediaLibrary library) {
        this.map = map;
        this.self = self;
        this.library = library;
    }

    /** Call it once in every tick. */
    @SuppressWarnings("ReferenceEquality") // A changed definition is a new object, and comparing deeply is slow.
    boolean takeChanges() {
        // Each of these only grows, so their sum changes whenever one of them does.
        long version = map.simulation().sightVersion(self)
                + map.simulation().objectsVersion()
                + map.running().doorEdits()
                + map.lights().version()
                + library.version();
        if (version != lastVersion || lastDefinition != map.definition()) {
            lastVersion = version;
            lastDefinition = map.definition();
            return true;
        }
        return !map.running().changedChunks().isEmpty()
                || !map.running().wallMessages().changes().isEmpty();
    }
}
