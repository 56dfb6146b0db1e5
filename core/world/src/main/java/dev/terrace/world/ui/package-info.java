/** A game's interface as plain data: dialogues, panels, their widgets, and the bars over actors. A colour is ARGB, and 0 stands for the usual one. */
@NullMarked
package dev.terrace.world.ui;

import org.jspecify.annotations.NullMarked;
