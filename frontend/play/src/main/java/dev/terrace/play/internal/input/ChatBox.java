package dev.terrace.play.internal.input;

import com.badlogic.gdx.Input.Keys;
import dev.terrace.client.internal.GameClient;
import dev.terrace.protocol.internal.Protocol;

/** The line that the player is typing. While it is open, it takes all keys. */
public final class ChatBox {
    private final GameClient client;
    private final LineEditor line = new LineEditor(Protocol.MAX_CHAT_CHARS);
    private String lastSent = "";
    private boolean open;

    ChatBox(GameClient client) {
        this.client = client;
    }

    public boolean isOpen() {
        return open;
    }

    public CharSequence line() {
        return line.text();
    }

    public void close() {
        open = false;
    }

    void open(String start) {
        open = true;
        line.start(start);
    }

    void press(int key) {
        line.noteKey();
        switch (key) {
            case Keys.ENTER, Keys.NUMPAD_ENTER -> send();
            case Keys.ESCAPE -> open = false;
            case Keys.UP -> line.set(lastSent);
            default -> {} // Letters come as typed characters, in the keyboard's own layout.
        }
    }

    void type(char character) {
        line.type(character);
    }

    private void send() {
        open = false;
        String text = line.text().toString().strip();
        if (!text.isEmpty()) {
            lastSent = text;
            client.say(text);
        }
    }
}
