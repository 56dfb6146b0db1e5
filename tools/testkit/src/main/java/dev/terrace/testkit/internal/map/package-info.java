/** Maps for the tests of more than one module. */
@NullMarked
package dev.terrace.testkit.internal.map;

import org.jspecify.annotations.NullMarked;
