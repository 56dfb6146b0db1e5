package dev.terrace.art.studio.actors;

import static dev.terrace.art.studio.paint.Ramp.*;

import dev.terrace.art.internal.Autotile;
import dev.terrace.art.studio.actors.Head.Wear;
import dev.terrace.art.studio.actors.Person.Outfit;
import dev.terrace.art.studio.sheet.Figure;
import dev.terrace.art.studio.sheet.Sheet;

/** Every sprite. */
public final class Cast {
    private Cast() {}

    public static void addTo(Sheet sheet) {
        addVariants(
                sheet,
                "player",
                new Person(new Head(4, WOOD, 3, Wear.NOTHING), BLUE, Outfit.CLOAK),
                new Person(new Head(4, GOLD, 4, Wear.LONG_HAIR), RED, Outfit.CLOAK),
                new Person(new Head(2, STONE, 1, Wear.NOTHING), GOLD, Outfit.CLOAK),
                new Person(new Head(4, RED, 3, Wear.NOTHING), TEAL, Outfit.CLOAK),
                new Person(new Head(3, IVORY, 4, Wear.LONG_HAIR), PURPLE, Outfit.CLOAK),
                new Person(new Head(2, WOOD, 1, Wear.LONG_HAIR), PINK, Outfit.CLOAK));
        addVariants(
                sheet,
                "villager",
                new Person(new Head(4, WOOD, 2, Wear.STRAW_HAT), LEAF, Outfit.TUNIC),
                new Person(new Head(4, RED, 3, Wear.LONG_HAIR), BLUE, Outfit.DRESS),
                new Person(new Head(3, IVORY, 4, Wear.BEARD), DIRT, Outfit.TUNIC),
                new Person(new Head(3, WOOD, 2, Wear.HELMET), STONE, Outfit.TUNIC),
                new Person(new Head(2, STONE, 1, Wear.LONG_HAIR), RED, Outfit.DRESS));
        new Bird().addTo(sheet, "bird");
    }

    private static void addVariants(Sheet sheet, String name, Figure... figures) {
        for (int i = 0; i < figures.length; i++) {
            figures[i].addTo(sheet, Autotile.variant(name, i));
        }
    }
}
