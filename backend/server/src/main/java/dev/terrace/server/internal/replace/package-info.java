/** Replaces a running map after an import, a restore or a rename. Not API. */
@NullMarked
package dev.terrace.server.internal.replace;

import org.jspecify.annotations.NullMarked;
