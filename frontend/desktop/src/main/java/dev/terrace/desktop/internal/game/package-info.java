/** The public client API, built on the client and the window. */
@NullMarked
package dev.terrace.desktop.internal.game;

import org.jspecify.annotations.NullMarked;
