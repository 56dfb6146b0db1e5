/** The functions that scripts call, made of the public game API. Tick thread only. */
@NullMarked
package dev.terrace.script.internal.api;

import org.jspecify.annotations.NullMarked;
