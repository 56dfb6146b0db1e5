/** Plays sound through OpenAL, and remembers the volume. */
@NullMarked
package dev.terrace.desktop.internal.audio;

import org.jspecify.annotations.NullMarked;
