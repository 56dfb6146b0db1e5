/** The map of the demo: a walled town on a generated island, in the endless archipelago. */
@NullMarked
package dev.terrace.generate.internal.demo;

import org.jspecify.annotations.NullMarked;
