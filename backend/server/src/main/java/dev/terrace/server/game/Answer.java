package dev.terrace.server.game;

/**
 * What a player answered to a dialogue.
 *
 * @param choice the index of its choice, from 0. It is 0 for a prompt.
 * @param text that choice, or the line that it typed, which is plain but untrusted
 */
public record Answer(Player player, int choice, String text) {}
