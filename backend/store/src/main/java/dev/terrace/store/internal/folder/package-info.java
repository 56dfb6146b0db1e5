/** A world as a folder on disk, with its settings. Not API. */
@NullMarked
package dev.terrace.store.internal.folder;

import org.jspecify.annotations.NullMarked;
