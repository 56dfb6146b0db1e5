package dev.terrace.world.ui;

/** Text that shows over an actor for a moment. The constructor throws a {@code TerraceException} if it is too long. */
public record FloatingText(String text, int colour) {
    public FloatingText {
        text = InterfaceText.label("a floating text", text);
    }

    /** Whether it shows as a speech bubble. Text that has a colour, or starts with a sign or a digit, rises instead. */
    public boolean isSpeech() {
        return colour == 0 && !text.isEmpty() && "+-0123456789".indexOf(text.charAt(0)) < 0;
    }
}
