/** The dialogues and panels that players have open, and which answers to them count. Not API. */
@NullMarked
package dev.terrace.server.internal.ui;

import org.jspecify.annotations.NullMarked;
