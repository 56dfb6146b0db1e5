package dev.terrace.server.internal;

import dev.terrace.server.game.Game;
import dev.terrace.store.internal.WorldStore;
import dev.terrace.store.internal.folder.WorldSettings;
import java.util.concurrent.Executor;

/**
 * What a server is given. A test passes executors that run at once, and so has everything on one thread.
 *
 * @param reads where the store is read
 * @param commits where it is written; it must run its tasks one at a time, in order
 */
public record ServerSetup(WorldStore store, WorldSettings settings, Executor reads, Executor commits, Game game) {}
