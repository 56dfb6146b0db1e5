/** How a server notices, counts and logs what goes wrong in it and in its game. Not API. */
@NullMarked
package dev.terrace.server.internal.failure;

import org.jspecify.annotations.NullMarked;
