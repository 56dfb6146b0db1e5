package dev.terrace.play.internal.hud;

import dev.terrace.render.internal.quad.Argb;
import dev.terrace.world.ui.InterfaceStyle;

/**
 * The colours of the HUD's panels, as ARGB, worked out from the three that a game may set.
 *
 * @param solid a panel that hides what is behind it
 * @param raised a button or a key
 * @param quiet text of less weight
 * @param notice what the game says
 */
public record HudTheme(int panel, int solid, int raised, int hover, int text, int quiet, int accent, int notice) {
    public static final HudTheme STOCK = new HudTheme(
            0xEA141822,
            HudColours.SOLID_PANEL,
            0xFF39415A,
            0x1CFFFFFF,
            HudColours.TEXT,
            0xFF9DA7BD,
            HudColours.GOLD,
            0xFFFFE6A8);

    private static final int OPAQUE = 0xFF000000;
    private static final int DARK_TEXT = 0xFF221C16;
    private static final int DARK_ACCENT = 0xFF8A4B08;

    /** A game that sets only a light background gets dark text on it. */
    public static HudTheme of(InterfaceStyle style) {
        if (style.background() == 0 && style.text() == 0 && style.accent() == 0) {
            return STOCK;
        }
        int background = style.background() != 0 ? style.background() : STOCK.panel;
        boolean light = isLight(background);
        int text = style.text() != 0 ? style.text() : light ? DARK_TEXT : STOCK.text;
        int accent = style.accent() != 0 ? style.accent() : light ? DARK_ACCENT : STOCK.accent;
        return new HudTheme(
                background,
                background | 0xF8000000,
                Argb.mix(background, text, 40) | OPAQUE,
                (text & ~OPAQUE) | 0x1C000000,
                text,
                Argb.mix(background, text, 170) | OPAQUE,
                accent,
                Argb.mix(accent, text, 128));
    }

    /** One of {@link HudColours}, which are made for dark panels, darkened if this theme's are light. */
    public int legible(int argb) {
        return isLight(panel) ? Argb.mix(argb, OPAQUE, 128) : argb;
    }

    private static boolean isLight(int argb) {
        return 3 * (argb >> 16 & 255) + 6 * (argb >> 8 & 255) + (argb & 255) > 10 * 140;
    }
}
