package dev.terrace.desktop.internal.window;

import dev.terrace.client.internal.keys.LoginKeyStore;
import dev.terrace.desktop.internal.DesktopLimits;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * As whom a user joins a server.
 *
 * @param password empty for a guest
 * @param mayNumber whether to add a number to the name if it is taken
 */
public record LoginIdentity(String name, String password, boolean mayNumber, LoginKeyStore keys) {
    /**
     * Names that the user already has a key to at this address come first. So one who was given a number returns to
     * that player, even if the plain name has been released meanwhile.
     */
    List<String> namesToTry(String address) {
        if (!mayNumber) {
            return List.of(name);
        }
        List<String> names = IntStream.rangeClosed(1, DesktopLimits.MAX_NAME_NUMBER)
                .mapToObj(number -> number == 1 ? name : name + " " + number)
                .toList();
        if (address.isEmpty()) {
            return names;
        }
        Map<Boolean, List<String>> byHavingKey = names.stream()
                .collect(Collectors.partitioningBy(each -> keys.entriesOf(each).stream()
                        .anyMatch(entry -> entry.address().equals(address))));
        return Stream.of(true, false)
                .flatMap(has -> byHavingKey.getOrDefault(has, List.of()).stream())
                .toList();
    }

    /** Describes the identity without its password. */
    @Override
    public String toString() {
        return name;
    }
}
