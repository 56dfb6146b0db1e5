/** What builders ask of a server besides edits: maps, uploads, surveys and checks. */
@NullMarked
package dev.terrace.server.internal.editing;

import org.jspecify.annotations.NullMarked;
