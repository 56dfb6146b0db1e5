/** The game that docs/tutorial.md builds. */
@NullMarked
package dev.terrace.examples.tutorial;

import org.jspecify.annotations.NullMarked;
