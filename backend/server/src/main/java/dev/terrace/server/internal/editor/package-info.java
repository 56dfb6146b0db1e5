/** What an editor asks of a server besides edits: managing maps, uploads, surveys and checks. Not API. */
@NullMarked
package dev.terrace.server.internal.editor;

import org.jspecify.annotations.NullMarked;
