/** What is drawn over the world. It allocates nothing in a steady frame. Frame thread only. */
@NullMarked
package dev.terrace.desktop.internal.hud;

import org.jspecify.annotations.NullMarked;
