/** The page that plays a world in a browser: its files, and the answers to requests for them. Not API. */
@NullMarked
package dev.terrace.server.internal.page;

import org.jspecify.annotations.NullMarked;
