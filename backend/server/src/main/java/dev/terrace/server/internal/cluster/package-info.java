/** What a server needs of the others, when a world is spread over several. */
@NullMarked
package dev.terrace.server.internal.cluster;

import org.jspecify.annotations.NullMarked;
