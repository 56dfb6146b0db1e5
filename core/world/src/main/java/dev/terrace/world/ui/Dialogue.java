package dev.terrace.world.ui;

import dev.terrace.world.WorldLimits;
import java.util.List;

/**
 * A question to one player. Immutable. The constructor throws a {@code TerraceException} beyond {@link InterfaceLimits}.
 *
 * @param title who speaks, or empty
 * @param icon the speaker's picture, or empty
 * @param choices none for a prompt, which takes a line of text
 */
public record Dialogue(String title, String icon, String text, List<String> choices) {
    public Dialogue {
        title = InterfaceText.label("a title", title);
        icon = InterfaceText.label("an icon's name", icon);
        text = InterfaceText.paragraphs("a dialogue's text", text);
        WorldLimits.checkRange("the number of choices", choices.size(), 0, InterfaceLimits.MAX_CHOICES);
        choices = choices.stream()
                .map(choice -> InterfaceText.label("a choice", choice))
                .toList();
    }

    public boolean isPrompt() {
        return choices.isEmpty();
    }
}
