/** Scenario files: a small world, and a script that is played on it. docs/scenarios.md describes them. */
@NullMarked
package dev.terrace.scenario.internal;

import org.jspecify.annotations.NullMarked;
