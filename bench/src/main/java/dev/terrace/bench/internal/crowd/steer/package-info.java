/** The driver of bots that steer as players do. It checks every place that they are told of, to a quarter of a unit. */
@NullMarked
package dev.terrace.bench.internal.crowd.steer;

import org.jspecify.annotations.NullMarked;
