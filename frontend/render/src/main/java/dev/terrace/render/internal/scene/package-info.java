/** All that one frame shows, in the order of painting. */
@NullMarked
package dev.terrace.render.internal.scene;

import org.jspecify.annotations.NullMarked;
