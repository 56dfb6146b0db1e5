/** What authors' names and properties mean to the rules, in any format. docs/importing.md lists it. */
@NullMarked
package dev.terrace.formats.internal.convention;

import org.jspecify.annotations.NullMarked;
