/** Certificates for tests. */
@NullMarked
package dev.terrace.testkit.internal.tls;

import org.jspecify.annotations.NullMarked;
