package dev.terrace.play.internal.input;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.client.internal.GameClient;
import dev.terrace.protocol.internal.Protocol;

/** The line that the player is typing. While it is open, it takes all keys. */
public final class ChatBox {
    private final GameClient client;
    private final StringBuilder line = new StringBuilder(Protocol.MAX_CHAT_CHARS);
    private String lastSent = "";
    private boolean open;
    private boolean justOpened;

    ChatBox(GameClient client) {
        this.client = client;
    }

    public boolean isOpen() {
        return open;
    }

    public CharSequence line() {
        return line;
    }

    void open(String start) {
        open = true;
        justOpened = true;
        line.replace(0, line.length(), start);
    }

    void press(int key) {
        justOpened = false;
        switch (key) {
            case Keys.ENTER, Keys.NUMPAD_ENTER -> send();
            case Keys.ESCAPE -> open = false;
            case Keys.UP -> line.replace(0, line.length(), lastSent);
            default -> {} // Letters come as typed characters, in the keyboard's own layout.
        }
    }

    /** Types a character. The key that opened the box also types one, which is ignored. */
    void type(char character) {
        if (!open || justOpened) {
            return;
        }
        if (character == '\b') {
            line.setLength(Math.max(0, line.length() - 1));
        } else if (!Character.isISOControl(character)
                && !Character.isSurrogate(character)
                && line.length() < Protocol.MAX_CHAT_CHARS) {
            line.append(character);
        }
    }

    private void send() {
        open = false;
        String text = line.toString().strip();
        if (!text.isEmpty()) {
            lastSent = text;
            client.say(text);
        }
    }
}
