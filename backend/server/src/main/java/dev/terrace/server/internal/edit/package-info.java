/** The one way in for changes to a map: each map's queue of edits, their checks and their effects. Not API. */
@NullMarked
package dev.terrace.server.internal.edit;

import org.jspecify.annotations.NullMarked;
