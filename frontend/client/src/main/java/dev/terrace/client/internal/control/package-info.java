/** Turns what a player wants into commands. Not API. */
@NullMarked
package dev.terrace.client.internal.control;

import org.jspecify.annotations.NullMarked;
