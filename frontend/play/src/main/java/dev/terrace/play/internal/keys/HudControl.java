package dev.terrace.play.internal.keys;

/** Something in the HUD that a click operates. */
public interface HudControl {}
