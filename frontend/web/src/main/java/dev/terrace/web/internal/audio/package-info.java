/** Sound through Web Audio. */
@NullMarked
package dev.terrace.web.internal.audio;

import org.jspecify.annotations.NullMarked;
