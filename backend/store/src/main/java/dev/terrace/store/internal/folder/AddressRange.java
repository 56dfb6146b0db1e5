package dev.terrace.store.internal.folder;

import dev.terrace.world.TerraceException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The IP addresses whose first {@code prefixBits} bits are those of {@code network}. */
public record AddressRange(InetAddress network, int prefixBits) {
    private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
    private static final Pattern FORM = Pattern.compile("(?:(?<ipv4>" + OCTET + "(?:\\." + OCTET
            + "){3})|(?<ipv6>[\\p{XDigit}:]*:[\\p{XDigit}:.]*))(?:/(?<bits>\\d{1,3}))?");

    /**
     * From one address, or from a CIDR range such as {@code 10.0.0.0/8}. It looks nothing up. For other text, and for a
     * range that holds everyone, it throws a {@link TerraceException} that begins with {@code what}.
     */
    public static AddressRange parse(String what, String text) {
        String fault = what + " has \"" + text + "\", which ";
        String malformed = fault + "is not an IP address or a range such as 10.0.0.0/8";
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new TerraceException(malformed);
        }
        InetAddress network;
        try {
            // In brackets, text that is no address is refused instead of being looked up.
            network = InetAddress.getByName(
                    parts.group("ipv4") != null ? parts.group("ipv4") : "[" + parts.group("ipv6") + "]");
        } catch (UnknownHostException e) {
            throw new TerraceException(malformed, e);
        }
        int allBits = network.getAddress().length * Byte.SIZE;
        int prefixBits = parts.group("bits") == null ? allBits : Integer.parseInt(parts.group("bits"));
        if (prefixBits > allBits) {
            throw new TerraceException(malformed);
        }
        if (prefixBits == 0) {
            throw new TerraceException(fault + "holds every address, so any client could choose its own");
        }
        return new AddressRange(network, prefixBits);
    }

    public boolean contains(InetAddress address) {
        byte[] own = network.getAddress();
        byte[] other = address.getAddress();
        return own.length == other.length
                && new BigInteger(1, own).xor(new BigInteger(1, other)).bitLength()
                        <= own.length * Byte.SIZE - prefixBits;
    }

    @Override
    public String toString() {
        return network.getHostAddress() + "/" + prefixBits;
    }
}
