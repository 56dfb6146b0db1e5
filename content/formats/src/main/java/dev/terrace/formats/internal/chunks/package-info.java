/** Folders of "x,y.chunk" files: one layer, on one sheet of 32-pixel tiles. */
@NullMarked
package dev.terrace.formats.internal.chunks;

import org.jspecify.annotations.NullMarked;
