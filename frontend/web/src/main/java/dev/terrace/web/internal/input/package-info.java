/** Turns the browser's events into the calls that the shared controls take. */
@NullMarked
package dev.terrace.web.internal.input;

import org.jspecify.annotations.NullMarked;
