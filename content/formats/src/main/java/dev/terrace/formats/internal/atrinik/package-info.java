/** Imports folders of Atrinik maps. */
@NullMarked
package dev.terrace.formats.internal.atrinik;

import org.jspecify.annotations.NullMarked;
