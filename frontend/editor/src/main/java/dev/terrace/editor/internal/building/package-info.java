/** Builds rooms, doors, stairs and roofs, and keeps them working as the map around them is edited. */
@NullMarked
package dev.terrace.editor.internal.building;

import org.jspecify.annotations.NullMarked;
