/** The game window, and the connection that it plays on. */
@NullMarked
package dev.terrace.desktop.internal.window;

import org.jspecify.annotations.NullMarked;
