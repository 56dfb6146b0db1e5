/** A game's own words for what is solid, water and so on, from its {@code terrace-import.toml}. */
@NullMarked
package dev.terrace.formats.internal.rules;

import org.jspecify.annotations.NullMarked;
