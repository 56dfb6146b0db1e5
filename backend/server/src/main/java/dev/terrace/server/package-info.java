/** Runs a world under a game's rules. docs/api.md is the guide. */
@NullMarked
package dev.terrace.server;

import org.jspecify.annotations.NullMarked;
