/** What the shared code needs of any platform: hashes, compression, built-in art and background work. */
@NullMarked
package dev.terrace.web.internal.platform;

import org.jspecify.annotations.NullMarked;
