/** A real server and real clients on one thread, where time passes only when a test says so. */
@NullMarked
package dev.terrace.scenario.internal.stepped;

import org.jspecify.annotations.NullMarked;
