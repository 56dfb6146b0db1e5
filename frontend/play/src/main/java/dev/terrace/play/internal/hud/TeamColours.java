package dev.terrace.play.internal.hud;

import dev.terrace.client.internal.actor.RemoteActor;

/**
 * Chooses a colour for each team. A team that is named after a colour gets that one. Any other gets one by the hash of
 * its name, so that all players see the same.
 */
public final class TeamColours {
    private static final String[] NAMES = {"red", "blue", "green", "yellow", "orange", "purple", "cyan", "pink"};
    private static final int[] COLOURS = {
        0xFFFF7A70, 0xFF74A8FF, 0xFF6FDC8C, 0xFFF5E663, 0xFFFFA94D, 0xFFC49BFF, 0xFF5FE3E0, 0xFFFF9BD2
    };

    private TeamColours() {}

    public static int of(RemoteActor actor, int withNoTeam) {
        String team = actor.profile().team();
        for (int i = 0; i < NAMES.length; i++) {
            if (NAMES[i].equalsIgnoreCase(team)) {
                return COLOURS[i];
            }
        }
        return team.isEmpty() ? withNoTeam : COLOURS[Math.floorMod(team.hashCode(), COLOURS.length)];
    }
}
