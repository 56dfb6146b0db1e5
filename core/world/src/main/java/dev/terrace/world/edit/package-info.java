/** Edits, through which every change to a map is made, and the interfaces for reading and writing whole maps. */
@NullMarked
package dev.terrace.world.edit;

import org.jspecify.annotations.NullMarked;
