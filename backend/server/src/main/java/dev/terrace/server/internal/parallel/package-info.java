/** How the parts of a tick that run no game code use several threads, with the results of one. Not API. */
@NullMarked
package dev.terrace.server.internal.parallel;

import org.jspecify.annotations.NullMarked;
