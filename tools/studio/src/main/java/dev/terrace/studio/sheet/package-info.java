/** Packs pictures into sheets, and writes the index of each sheet. */
@NullMarked
package dev.terrace.studio.sheet;

import org.jspecify.annotations.NullMarked;
