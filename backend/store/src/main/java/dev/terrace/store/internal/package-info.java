/** Worlds and players at rest: the world folder, its settings, and what any store offers. Not API. */
@NullMarked
package dev.terrace.store.internal;

import org.jspecify.annotations.NullMarked;
