/** What the parts of a world that nobody is near cost the server. */
@NullMarked
package dev.terrace.bench.internal.world;

import org.jspecify.annotations.NullMarked;
