/** The interface of a format, and the steps of an import that are the same for all. */
@NullMarked
package dev.terrace.formats.internal.job;

import org.jspecify.annotations.NullMarked;
