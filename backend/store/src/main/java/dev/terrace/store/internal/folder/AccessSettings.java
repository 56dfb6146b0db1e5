package dev.terrace.store.internal.folder;

import java.util.List;

/**
 * What {@code world.toml} says about who gets in.
 *
 * @param guests whether one may play without an account
 * @param signUp whether a guest may make itself an account
 * @param allowedOrigins the web pages that may connect beside the server's own, such as {@code https://example.org}
 * @param trustedProxies who is believed about the address of the client that it passes on
 */
public record AccessSettings(
        boolean guests,
        boolean signUp,
        int maxConnectionsPerAddress,
        List<String> allowedOrigins,
        List<AddressRange> trustedProxies) {
    public static final AccessSettings DEFAULT = new AccessSettings(true, false, 16, List.of(), List.of());

    public AccessSettings {
        allowedOrigins = List.copyOf(allowedOrigins);
        trustedProxies = List.copyOf(trustedProxies);
    }
}
