/** The client's end of a connection. Not API. */
@NullMarked
package dev.terrace.client.internal.net;

import org.jspecify.annotations.NullMarked;
