package dev.terrace.server.internal.game;

import org.jspecify.annotations.Nullable;

/**
 * What tells an instance from an earlier or a later one of the same name.
 *
 * @param template the map that it is a copy of, or null if it was generated
 */
record InstanceIdentity(long number, @Nullable String template) {}
