/** Scenario files: a small world, and a script that is played on it. docs/scenarios.md describes them. */
@Exported(to = {"cli", "testkit"})
@NullMarked
package dev.terrace.scenario.internal;

import dev.terrace.world.internal.Exported;
import org.jspecify.annotations.NullMarked;
