package dev.terrace.protocol.internal.codec;

import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.ui.Dialogue;
import dev.terrace.world.ui.InterfaceStyle;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a game's interface other than panels. */
public final class InterfaceCodec {
    private InterfaceCodec() {}

    public static Wire.Dialogue encode(Dialogue dialogue, int token) {
        return Wire.Dialogue.newBuilder()
                .setToken(token)
                .setTitle(dialogue.title())
                .setIcon(dialogue.icon())
                .setText(dialogue.text())
                .addAllChoices(dialogue.choices())
                .build();
    }

    public static Dialogue decode(Wire.Dialogue wire) {
        return new Dialogue(wire.getTitle(), wire.getIcon(), wire.getText(), wire.getChoicesList());
    }

    public static Wire.InterfaceSettings encode(InterfaceStyle style, boolean boxSelection) {
        return Wire.InterfaceSettings.newBuilder()
                .addAllHidden(style.hidden().stream()
                        .map(InterfaceCodec::nameOf)
                        .sorted()
                        .toList())
                .setBackground(style.background())
                .setText(style.text())
                .setAccent(style.accent())
                .setBoxSelection(boxSelection)
                .build();
    }

    public static InterfaceStyle decode(Wire.InterfaceSettings wire) {
        Set<InterfaceStyle.Part> hidden = Stream.of(InterfaceStyle.Part.values())
                .filter(part -> wire.getHiddenList().contains(nameOf(part)))
                .collect(Collectors.toSet());
        return new InterfaceStyle(hidden, wire.getBackground(), wire.getText(), wire.getAccent());
    }

    private static String nameOf(InterfaceStyle.Part part) {
        return part.name().toLowerCase(Locale.ROOT);
    }
}
