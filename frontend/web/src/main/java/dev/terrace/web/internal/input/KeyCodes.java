package dev.terrace.web.internal.input;

import com.badlogic.gdx.Input.Keys;

/** Translates a browser's {@code KeyboardEvent.code} to the controls' key codes. Both name a key by its place. */
final class KeyCodes {
    private KeyCodes() {}

    /** {@code Keys.UNKNOWN} for a key that the controls do not know. */
    static int of(String code) {
        char last = code.isEmpty() ? ' ' : code.charAt(code.length() - 1);
        if (code.equals("Key" + last)) {
            return Keys.A + last - 'A';
        } else if (code.equals("Digit" + last)) {
            return Keys.NUM_0 + last - '0';
        } else if (code.equals("Numpad" + last)) {
            return Keys.NUMPAD_0 + last - '0';
        } else if (code.matches("F([1-9]|1[012])")) {
            return Keys.F1 + Integer.parseInt(code.substring(1)) - 1;
        }
        return switch (code) {
            case "ArrowUp" -> Keys.UP;
            case "ArrowDown" -> Keys.DOWN;
            case "ArrowLeft" -> Keys.LEFT;
            case "ArrowRight" -> Keys.RIGHT;
            case "Space" -> Keys.SPACE;
            case "Enter" -> Keys.ENTER;
            case "NumpadEnter" -> Keys.NUMPAD_ENTER;
            case "Escape" -> Keys.ESCAPE;
            case "Tab" -> Keys.TAB;
            case "Backspace" -> Keys.BACKSPACE;
            case "Delete" -> Keys.FORWARD_DEL;
            case "Insert" -> Keys.INSERT;
            case "Home" -> Keys.HOME;
            case "End" -> Keys.END;
            case "PageUp" -> Keys.PAGE_UP;
            case "PageDown" -> Keys.PAGE_DOWN;
            case "ShiftLeft" -> Keys.SHIFT_LEFT;
            case "ShiftRight" -> Keys.SHIFT_RIGHT;
            case "ControlLeft" -> Keys.CONTROL_LEFT;
            case "ControlRight" -> Keys.CONTROL_RIGHT;
            case "AltLeft" -> Keys.ALT_LEFT;
            case "AltRight" -> Keys.ALT_RIGHT;
            case "Minus" -> Keys.MINUS;
            case "Equal" -> Keys.EQUALS;
            case "NumpadAdd" -> Keys.NUMPAD_ADD;
            case "NumpadSubtract" -> Keys.NUMPAD_SUBTRACT;
            case "BracketLeft" -> Keys.LEFT_BRACKET;
            case "BracketRight" -> Keys.RIGHT_BRACKET;
            case "Backslash" -> Keys.BACKSLASH;
            case "Semicolon" -> Keys.SEMICOLON;
            case "Quote" -> Keys.APOSTROPHE;
            case "Backquote" -> Keys.GRAVE;
            case "Comma" -> Keys.COMMA;
            case "Period" -> Keys.PERIOD;
            case "Slash" -> Keys.SLASH;
            default -> Keys.UNKNOWN;
        };
    }
}
