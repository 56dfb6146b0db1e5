package dev.terrace.studio.actors;

import static dev.terrace.studio.paint.ColourRamp.*;

import dev.terrace.art.internal.Autotile;
import dev.terrace.studio.actors.Head.Wear;
import dev.terrace.studio.actors.PersonSprite.Outfit;
import dev.terrace.studio.sheet.SheetPacker;
import dev.terrace.studio.sheet.SpriteArt;

/** Adds every built-in sprite to a sheet. */
public final class ActorSprites {
    private ActorSprites() {}

    public static void addTo(SheetPacker sheet) {
        addVariants(
                sheet,
                "player",
                new PersonSprite(new Head(4, WOOD, 3, Wear.NOTHING), BLUE, Outfit.CLOAK),
                new PersonSprite(new Head(4, GOLD, 4, Wear.LONG_HAIR), RED, Outfit.CLOAK),
                new PersonSprite(new Head(2, STONE, 1, Wear.NOTHING), GOLD, Outfit.CLOAK),
                new PersonSprite(new Head(4, RED, 3, Wear.NOTHING), TEAL, Outfit.CLOAK),
                new PersonSprite(new Head(3, IVORY, 4, Wear.LONG_HAIR), PURPLE, Outfit.CLOAK),
                new PersonSprite(new Head(2, WOOD, 1, Wear.LONG_HAIR), PINK, Outfit.CLOAK));
        addVariants(
                sheet,
                "villager",
                new PersonSprite(new Head(4, WOOD, 2, Wear.STRAW_HAT), LEAF, Outfit.TUNIC),
                new PersonSprite(new Head(4, RED, 3, Wear.LONG_HAIR), BLUE, Outfit.DRESS),
                new PersonSprite(new Head(3, IVORY, 4, Wear.BEARD), DIRT, Outfit.TUNIC),
                new PersonSprite(new Head(3, WOOD, 2, Wear.HELMET), STONE, Outfit.TUNIC),
                new PersonSprite(new Head(2, STONE, 1, Wear.LONG_HAIR), RED, Outfit.DRESS));
        new BirdSprite().addTo(sheet, "bird");
    }

    private static void addVariants(SheetPacker sheet, String name, SpriteArt... figures) {
        for (int i = 0; i < figures.length; i++) {
            figures[i].addTo(sheet, Autotile.variant(name, i));
        }
    }
}
