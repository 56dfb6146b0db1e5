/** The limits of play. What the window and the browser share is in the packages below. */
@NullMarked
package dev.terrace.play.internal;

import org.jspecify.annotations.NullMarked;
