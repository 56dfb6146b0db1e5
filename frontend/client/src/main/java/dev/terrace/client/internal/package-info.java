/** The client: one player's connection, and all that it is told. It has no graphics. Not API. */
@NullMarked
package dev.terrace.client.internal;

import org.jspecify.annotations.NullMarked;
