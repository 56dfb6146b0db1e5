package dev.terrace.formats.internal.tiled.document;

import dev.terrace.formats.internal.cells.SourceGrid;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.FileFinder;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.internal.HeapEstimates;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A part of a Tiled file, with the tags and attributes of its XML form whatever the file's syntax. Each method refuses
 * a value that is not of the kind it reads, and names the file and line.
 *
 * @param cells the gids of a tile layer's {@code data}, and null in any other element
 */
public record TiledElement(
        Path file,
        int line,
        String tag,
        Map<String, String> attributes,
        List<TiledElement> children,
        String text,
        @Nullable SourceGrid cells) {
    private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{8})");
    static final long MAX_GID = 0xFFFFFFFFL;
    private static final int HEAP_BYTES = 100;
    private static final int HEAP_BYTES_PER_ATTRIBUTE = 70;

    /** An estimate of the heap that it takes without its children. */
    long heapBytes() {
        long bytes = HEAP_BYTES + HeapEstimates.of(text);
        for (String value : attributes.values()) {
            bytes += HEAP_BYTES_PER_ATTRIBUTE + HeapEstimates.of(value);
        }
        return bytes;
    }

    TiledElement with(List<TiledElement> children, String text, @Nullable SourceGrid cells) {
        return new TiledElement(file, line, tag, attributes, List.copyOf(children), text, cells);
    }

    TiledElement withChildren(List<TiledElement> children) {
        return with(children, text, cells);
    }

    TiledElement withAttribute(String name, String value) {
        Map<String, String> all = new HashMap<>(attributes);
        all.put(name, value);
        return new TiledElement(file, line, tag, all, children, text, cells);
    }

    /** This element, with the attributes that it lacks or leaves blank taken from another. */
    public TiledElement withDefaults(TiledElement other) {
        Map<String, String> all = new HashMap<>(other.attributes);
        attributes.keySet().stream().filter(this::has).forEach(name -> all.put(name, string(name)));
        return new TiledElement(file, line, tag, all, children, text, cells);
    }

    /** A key that is equal for elements with the same content, ignoring one attribute and their place in a file. */
    public Object contentWithout(String name) {
        return List.of(
                tag,
                attributes.containsKey(name) ? withAttribute(name, "").attributes : attributes,
                text,
                children.stream().map(child -> child.contentWithout(name)).toList());
    }

    public @Nullable TiledElement child(String childTag) {
        return children.stream()
                .filter(child -> child.tag.equals(childTag))
                .findFirst()
                .orElse(null);
    }

    public List<TiledElement> children(String childTag) {
        return children.stream().filter(child -> child.tag.equals(childTag)).toList();
    }

    /** Whether an attribute is there and not blank. */
    public boolean has(String name) {
        return !string(name).isBlank();
    }

    /** An attribute, or an empty string if it is absent. */
    public String string(String name) {
        return attributes.getOrDefault(name, "");
    }

    public double real(String name, double absent) {
        return has(name) ? number(name, string(name)) : absent;
    }

    /** Reads a number that is part of an attribute. */
    public double number(String name, String value) {
        try {
            double number = Double.parseDouble(value);
            if (Double.isFinite(number)) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw invalid(name, "a number, with a point before any decimals");
        }
        throw invalid(name, "a finite number");
    }

    /** Reads an integer attribute that must be present and within a range. */
    public int integer(String name, int min, int max) {
        if (!has(name)) {
            throw fault("<" + tag + "> has no " + name);
        }
        return (int) whole(name, min, max);
    }

    public int integer(String name, int min, int max, int absent) {
        return has(name) ? (int) whole(name, min, max) : absent;
    }

    /** The {@code gid} attribute with its flip bits, or 0. */
    public int gid() {
        return has("gid") ? (int) whole("gid", 0, MAX_GID) : 0;
    }

    public boolean flag(String name, boolean absent) {
        return switch (SourceNames.fold(string(name).strip())) {
            case "" -> absent;
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw invalid(name, "0 or 1");
        };
    }

    /** The {@code opacity} attribute, from 0 to 1. */
    public double opacity() {
        return Math.max(0, Math.min(1, real("opacity", 1)));
    }

    /** A colour as ARGB, if there is one. */
    public OptionalInt colour(String name) {
        OptionalInt argb = parseColour(string(name).strip());
        if (has(name) && argb.isEmpty()) {
            throw invalid(name, "a colour such as #RRGGBB or #AARRGGBB");
        }
        return argb;
    }

    /** The ARGB of a text in Tiled's notation for colours, if it is one. */
    public static OptionalInt parseColour(String text) {
        Matcher colour = COLOUR.matcher(text);
        if (!colour.matches()) {
            return OptionalInt.empty();
        }
        String digits = colour.group(1);
        return OptionalInt.of(Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16));
    }

    /** The existing file that an attribute names. {@code what} is its kind, for the message if it is missing. */
    public Path referredFile(String name, String what, FileFinder files) {
        Path found = files.find(file, string(name));
        if (found == null) {
            throw missing(name, what);
        }
        return found;
    }

    /** The error for a file that an attribute names and that does not exist. */
    public FileException missing(String name, String what) {
        return fault("the " + what + " \"" + string(name) + "\" is missing");
    }

    /**
     * Runs a conversion, and adds this element's file and line to any {@link TerraceException} that names no file yet.
     */
    public <T> T withLocation(Supplier<T> conversion) {
        try {
            return conversion.get();
        } catch (FileException e) {
            throw e;
        } catch (TerraceException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    public FileException invalid(String name, String wanted) {
        return fault(
                "the " + name + " of <" + tag + "> is " + SourceNames.quote(string(name)) + ", but must be " + wanted);
    }

    public FileException fault(String cause) {
        return new FileException(file, line, cause);
    }

    private long whole(String name, long min, long max) {
        double value = number(name, string(name));
        if (value != Math.rint(value) || value < (double) min || value > (double) max) {
            throw invalid(name, "a whole number from " + min + " to " + max);
        }
        return (long) value;
    }
}
