package dev.terrace.web.internal.net;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.protocol.internal.proto.ByteString;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Keeps a name's keys in the browser, one to a line. All tabs of the page share them. */
public final class BrowserKeyStore implements LoginKeyStore {
    @Override
    public List<Entry> entriesOf(String name) {
        return Arrays.stream(textOf(name).split("\n"))
                .filter(line -> !line.isEmpty())
                .map(line -> line.split(" ", 2))
                .map(parts -> new Entry(ByteString.wrap(Base64.getDecoder().decode(parts[0])), parts[1]))
                .toList();
    }

    @Override
    public void add(String name, Entry entry) {
        String key = Base64.getEncoder().encodeToString(entry.key().toByteArray());
        LocalValues.set(valueName(name), textOf(name) + key + " " + entry.address() + "\n");
    }

    private static String textOf(String name) {
        return Objects.requireNonNullElse(LocalValues.get(valueName(name)), "");
    }

    private static String valueName(String name) {
        return "keys." + name.toLowerCase(Locale.ROOT);
    }
}
