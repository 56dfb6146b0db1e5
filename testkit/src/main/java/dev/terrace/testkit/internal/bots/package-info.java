/** Headless players on the real client. */
@NullMarked
package dev.terrace.testkit.internal.bots;

import org.jspecify.annotations.NullMarked;
