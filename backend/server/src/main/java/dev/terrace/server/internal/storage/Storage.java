package dev.terrace.server.internal.storage;

import dev.terrace.server.internal.media.MediaLibrary;
import dev.terrace.server.internal.parallel.TickPhase;

/**
 * The parts through which the tick thread uses the store without waiting for it.
 *
 * @param betweenCommits reads on the thread that commits, and so before any commit that has not started yet
 */
public record Storage(
        Loader loader,
        Loader betweenCommits,
        Saver saver,
        ImageCache assets,
        WorldTilesets tilesets,
        MediaLibrary media,
        TickPhase phase,
        ServerCounters counters) {}
