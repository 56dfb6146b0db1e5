/** The streamed world as a picture, with no window, input or HUD. Use it from the client's frame thread. */
@NullMarked
package dev.terrace.desktop.internal.view;

import org.jspecify.annotations.NullMarked;
