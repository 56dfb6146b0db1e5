/** What a player can ask for, the keys that ask for it, and the file that they are kept in. */
@NullMarked
package dev.terrace.desktop.internal.keys;

import org.jspecify.annotations.NullMarked;
