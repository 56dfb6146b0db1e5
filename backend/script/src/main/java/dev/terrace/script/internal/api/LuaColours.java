package dev.terrace.script.internal.api;

import dev.terrace.script.internal.lua.LuaValue;
import java.util.Map;
import java.util.TreeSet;

/** Reads the colours that scripts give. */
final class LuaColours {
    private static final int OPAQUE = 0xFF000000;
    private static final Map<String, Integer> RGB_BY_NAME = Map.ofEntries(
            Map.entry("red", 0xE5534B),
            Map.entry("orange", 0xF0913A),
            Map.entry("yellow", 0xF5D547),
            Map.entry("gold", 0xF2C14E),
            Map.entry("green", 0x62C462),
            Map.entry("cyan", 0x52D0D8),
            Map.entry("blue", 0x539BF5),
            Map.entry("purple", 0xB083F0),
            Map.entry("pink", 0xF58FC2),
            Map.entry("brown", 0xA9744A),
            Map.entry("white", 0xFFFFFF),
            Map.entry("grey", 0x9AA4B2),
            Map.entry("gray", 0x9AA4B2),
            Map.entry("black", 0x000000));

    private LuaColours() {}

    /** The ARGB of a name, of {@code "#rrggbb"} or {@code "#rrggbbaa"}, or of a number such as 0xff8800. It is 0 for nil. */
    static int argb(LuaValue value) {
        if (value.isNil()) {
            return 0;
        } else if (value.raw() instanceof Long number && number >= 0 && number <= 0xFFFFFFFFL) {
            return number <= 0xFFFFFF ? OPAQUE | number.intValue() : number.intValue();
        } else if (value.raw() instanceof String text) {
            Integer named = RGB_BY_NAME.get(text);
            if (named != null) {
                return OPAQUE | named;
            } else if (text.matches("#\\p{XDigit}{6}")) {
                return OPAQUE | Integer.parseInt(text.substring(1), 16);
            } else if (text.matches("#\\p{XDigit}{8}")) {
                return Integer.rotateRight(Integer.parseUnsignedInt(text.substring(1), 16), Byte.SIZE);
            }
        }
        throw value.mismatch(
                "a colour such as '#ff8800', or one of " + String.join(", ", new TreeSet<>(RGB_BY_NAME.keySet())));
    }
}
