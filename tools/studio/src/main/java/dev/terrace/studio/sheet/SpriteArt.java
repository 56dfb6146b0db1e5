package dev.terrace.studio.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** An actor's pictures. The view from the west is the mirror image of the one from the east. */
public interface SpriteArt {
    enum Facing {
        NORTH,
        EAST,
        SOUTH
    }

    FrameStrip standing(Facing facing);

    FrameStrip walking(Facing facing);

    FrameStrip flying(Facing facing);

    default void addTo(SheetPacker sheet, String name) {
        List<String> words = new ArrayList<>(List.of(name));
        for (Function<Facing, FrameStrip> pose :
                List.<Function<Facing, FrameStrip>>of(this::standing, this::walking, this::flying)) {
            FrameStrip east = pose.apply(Facing.EAST);
            for (FrameStrip strip :
                    List.of(pose.apply(Facing.NORTH), east, pose.apply(Facing.SOUTH), east.mirrored())) {
                words.add(sheet.place(strip, 0, 0));
            }
        }
        sheet.addLine(words);
    }
}
