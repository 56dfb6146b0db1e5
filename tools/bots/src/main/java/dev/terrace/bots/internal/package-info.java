/** Headless players on the real client. */
@NullMarked
package dev.terrace.bots.internal;

import org.jspecify.annotations.NullMarked;
