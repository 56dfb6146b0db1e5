/** The life cycle that players and NPCs share. */
@NullMarked
package dev.terrace.server.internal.actor;

import org.jspecify.annotations.NullMarked;
