/** Tests of the page, in a real browser. */
@NullMarked
package dev.terrace.testkit.internal.browser;

import org.jspecify.annotations.NullMarked;
