/** The HUD, the chat and the game's dialogues and panels, as HTML over the canvas. */
@NullMarked
package dev.terrace.web.internal.hud;

import org.jspecify.annotations.NullMarked;
