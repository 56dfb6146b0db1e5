/** Encodings and derived data that the engine's modules share. Not API. */
@NullMarked
package dev.terrace.world.internal;

import org.jspecify.annotations.NullMarked;
