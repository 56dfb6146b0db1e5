/** Imports LDtk projects. */
@NullMarked
package dev.terrace.formats.internal.ldtk;

import org.jspecify.annotations.NullMarked;
