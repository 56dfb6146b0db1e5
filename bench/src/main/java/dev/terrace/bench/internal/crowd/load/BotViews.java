package dev.terrace.bench.internal.crowd.load;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;

/** Holds what bots have been told against where they all really are. */
final class BotViews {
    private BotViews() {}

    static double meanInView(List<LoadBot> bots) {
        return bots.stream()
                .mapToInt(bot -> bot.seenPlayers().cells().size())
                .average()
                .orElse(0);
    }

    /**
     * Counts the players that a bot believes to be in an empty cell, or that are missing from its view. It must be 0
     * when all are at rest.
     */
    static long wrongPositions(List<LoadBot> bots, CrowdField field) {
        IntSet occupied =
                IntOpenHashSet.toSet(bots.stream().mapToInt(bot -> bot.walk().cell()));
        long wrong = 0;
        for (LoadBot bot : bots) {
            IntSet seen = new IntOpenHashSet(bot.seenPlayers().cells());
            wrong += bot.seenPlayers().cells().size()
                    - seen.intStream().filter(occupied::contains).count();
            if (field.pillarPercent() == 0) {
                wrong += bots.stream()
                        .filter(other -> mustSee(bot, other)
                                && !seen.contains(other.walk().cell()))
                        .count();
            }
        }
        return wrong;
    }

    /** Counts the cells in sight whose tiles a bot lacks. Among pillars, only the cells next to it are sure to be in sight. */
    static long missingTiles(List<LoadBot> bots, CrowdField field) {
        int radius = field.pillarPercent() == 0 ? CrowdField.VIEW_RADIUS_CELLS : 1;
        long missing = 0;
        for (LoadBot bot : bots) {
            for (int dy = -radius; dy <= radius; dy++) {
                for (int dx = -radius; dx <= radius; dx++) {
                    int x = bot.walk().x() + dx;
                    int y = bot.walk().y() + dy;
                    boolean inSight = dx * dx + dy * dy <= radius * radius && field.contains(x, y);
                    missing += inSight && bot.protocol().lacksTile(x, y) ? 1 : 0;
                }
            }
        }
        return missing;
    }

    private static boolean mustSee(LoadBot bot, LoadBot other) {
        return !bot.equals(other)
                && bot.protocol()
                        .mustShow(
                                other.walk().x() - bot.walk().x(),
                                other.walk().y() - bot.walk().y());
    }
}
