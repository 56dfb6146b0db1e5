/** Makes the cells of Tiled's layers block, open and lead where their authors meant them to. */
@NullMarked
package dev.terrace.formats.internal.tiled.play;

import org.jspecify.annotations.NullMarked;
