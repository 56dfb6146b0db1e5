/** What every part of Terrace shares: content hashes, limits and the exception for bad input. */
@NullMarked
package dev.terrace.world;

import org.jspecify.annotations.NullMarked;
