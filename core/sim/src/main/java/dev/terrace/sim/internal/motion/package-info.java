/** Free movement as pure functions of whole numbers, so that a client can predict it exactly. */
@NullMarked
package dev.terrace.sim.internal.motion;

import org.jspecify.annotations.NullMarked;
