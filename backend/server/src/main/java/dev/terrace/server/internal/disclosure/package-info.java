/** The one way out: decides what a player may know, and tells its client just that. Not API. */
@NullMarked
package dev.terrace.server.internal.disclosure;

import org.jspecify.annotations.NullMarked;
