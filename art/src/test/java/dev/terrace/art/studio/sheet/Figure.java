package dev.terrace.art.studio.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** An actor's pictures. The view from the west is the mirror image of the one from the east. */
public interface Figure {
    enum Facing {
        NORTH,
        EAST,
        SOUTH
    }

    Strip standing(Facing facing);

    Strip walking(Facing facing);

    Strip flying(Facing facing);

    default void addTo(Sheet sheet, String name) {
        List<String> words = new ArrayList<>(List.of(name));
        for (Function<Facing, Strip> pose :
                List.<Function<Facing, Strip>>of(this::standing, this::walking, this::flying)) {
            Strip east = pose.apply(Facing.EAST);
            for (Strip strip : List.of(pose.apply(Facing.NORTH), east, pose.apply(Facing.SOUTH), east.mirrored())) {
                words.add(sheet.place(strip, 0, 0));
            }
        }
        sheet.addLine(words);
    }
}
