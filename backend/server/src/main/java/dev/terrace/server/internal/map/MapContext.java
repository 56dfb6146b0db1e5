package dev.terrace.server.internal.map;

import dev.terrace.server.internal.edit.EditContext;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimSettings;
import org.jspecify.annotations.Nullable;

/** What all maps of a server share. */
record MapContext(
        SimSettings settings,
        GameRules rules,
        EditContext edits,
        @Nullable Recorder recorder,
        ActiveMaps active,
        MapTimers timers,
        Interner shared) {
    MapContext(SimSettings settings, EditContext edits, @Nullable Recorder recorder) {
        this(settings, GameRules.NONE, edits, recorder, new ActiveMaps(), new MapTimers(), new Interner());
    }

    MapContext withRules(GameRules next) {
        return new MapContext(settings, next, edits, recorder, active, timers, shared);
    }
}
