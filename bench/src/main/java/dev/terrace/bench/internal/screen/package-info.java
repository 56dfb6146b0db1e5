/** What it costs to put a map on the screen, with Terrace and with libGDX's own classes. */
@NullMarked
package dev.terrace.bench.internal.screen;

import org.jspecify.annotations.NullMarked;
