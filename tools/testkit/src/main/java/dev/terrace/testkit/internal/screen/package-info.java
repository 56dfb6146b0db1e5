/** Tests of real windows. */
@NullMarked
package dev.terrace.testkit.internal.screen;

import org.jspecify.annotations.NullMarked;
