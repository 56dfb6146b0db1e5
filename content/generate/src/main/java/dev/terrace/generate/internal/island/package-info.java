/** The shape of an island: its coast, its city and its resource sites. */
@NullMarked
package dev.terrace.generate.internal.island;

import org.jspecify.annotations.NullMarked;
