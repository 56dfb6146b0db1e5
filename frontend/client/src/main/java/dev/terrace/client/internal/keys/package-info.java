/** Storage for the keys by which servers know this client again. */
@NullMarked
package dev.terrace.client.internal.keys;

import org.jspecify.annotations.NullMarked;
