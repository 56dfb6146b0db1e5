package dev.terrace.server.internal.map;

import dev.terrace.server.internal.edit.EditContext;
import dev.terrace.server.internal.replay.Recorder;
import dev.terrace.sim.internal.model.GameRules;
import dev.terrace.sim.internal.model.SimSettings;
import org.jspecify.annotations.Nullable;

/**
 * What all maps of a server share.
 *
 * @param recorder where each tick's inputs go, or null
 */
record MapContext(
        SimSettings settings,
        GameRules rules,
        EditContext edits,
        @Nullable Recorder recorder) {}
