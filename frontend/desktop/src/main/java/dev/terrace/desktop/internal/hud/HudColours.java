package dev.terrace.desktop.internal.hud;

/** The HUD's colours, as ARGB. */
final class HudColours {
    static final int PANEL = 0xEA141822;
    static final int SOLID_PANEL = 0xF8141822;
    static final int VEIL = 0x80060810;
    static final int HOVER = 0x1CFFFFFF;
    static final int KEY = 0xFF39415A;
    static final int TEXT = 0xFFF2F4F8;
    static final int QUIET = 0xFF9DA7BD;
    static final int GOLD = 0xFFFFC845;
    static final int GOLD_PALE = 0xFFFFE6A8;
    static final int GREEN = 0xFF8CEBA5;
    static final int SKY = 0xFFA5DCFF;
    static final int RED = 0xFFFF8A7A;

    private HudColours() {}
}
