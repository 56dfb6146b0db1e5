/** The one kind of change to a world, whoever makes it, and whole maps as bulk edits. */
@NullMarked
package dev.terrace.world.edit;

import org.jspecify.annotations.NullMarked;
