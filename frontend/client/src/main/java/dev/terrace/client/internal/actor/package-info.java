/** The actors that a client is told of, and the player's own state. Not API. */
@NullMarked
package dev.terrace.client.internal.actor;

import org.jspecify.annotations.NullMarked;
