/** What the simulation shows to its host: settings, limits, actors and events. */
@NullMarked
package dev.terrace.sim.internal.model;

import org.jspecify.annotations.NullMarked;
