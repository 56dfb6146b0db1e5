/** Scenario files: a small world, and a script that is played on it. docs/scenarios.md describes them. */
@NullMarked
package dev.terrace.testkit.internal.scenario;

import org.jspecify.annotations.NullMarked;
