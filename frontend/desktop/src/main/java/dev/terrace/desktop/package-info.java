/** Opens a game's window on a server, or puts a world into a libGDX game that has its own. */
@NullMarked
package dev.terrace.desktop;

import org.jspecify.annotations.NullMarked;
