/** The window's limits and the user's folders. The window's parts are in the packages below. */
@NullMarked
package dev.terrace.desktop.internal;

import org.jspecify.annotations.NullMarked;
