/** The browser's socket, and the keys and content that it stores. */
@NullMarked
package dev.terrace.web.internal.net;

import org.jspecify.annotations.NullMarked;
