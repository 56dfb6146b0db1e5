/** The game that docs/java-tutorial.md builds. */
@NullMarked
package dev.terrace.examples.tutorial;

import org.jspecify.annotations.NullMarked;
