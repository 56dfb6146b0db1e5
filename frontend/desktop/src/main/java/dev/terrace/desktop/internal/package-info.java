/** The window's limits. Its parts are in the packages below. */
@NullMarked
package dev.terrace.desktop.internal;

import org.jspecify.annotations.NullMarked;
