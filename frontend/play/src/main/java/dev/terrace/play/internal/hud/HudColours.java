package dev.terrace.play.internal.hud;

/** The HUD's colours that no {@link HudTheme} changes, as ARGB. */
public final class HudColours {
    public static final int SOLID_PANEL = 0xF8141822;
    public static final int VEIL = 0x80060810;
    public static final int TEXT = 0xFFF2F4F8;
    public static final int GOLD = 0xFFFFC845;
    public static final int GREEN = 0xFF8CEBA5;
    public static final int SKY = 0xFFA5DCFF;
    public static final int RED = 0xFFFF8A7A;
    public static final int PAPER = 0xF5FBF8F0;
    public static final int INK = 0xFF1E2230;
    public static final int BAR_FRAME = 0xE00D0F1A;
    public static final int USUAL_BAR = 0xFF62C462;

    private HudColours() {}
}
