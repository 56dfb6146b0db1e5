/** How much of the bulk stream a client gets in a tick, and in what order. Not API. */
@NullMarked
package dev.terrace.server.internal.delivery;

import org.jspecify.annotations.NullMarked;
