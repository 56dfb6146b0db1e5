package dev.terrace.formats.internal.ldtk;

import com.fasterxml.jackson.databind.JsonNode;
import dev.terrace.formats.internal.source.FileFault;
import dev.terrace.formats.internal.source.Words;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value in an LDtk file, which knows where it is, so that a refusal can say so. A null counts as absent. */
record Node(Path file, @Nullable Node parent, String step, JsonNode json) {
    Node get(String member) {
        return new Node(file, this, "/" + member, json.path(member));
    }

    Node get(int index) {
        return new Node(file, this, "/" + index, json.path(index));
    }

    boolean isPresent() {
        return !json.isMissingNode() && !json.isNull();
    }

    /** Its JSON pointer. */
    String place() {
        return parent == null ? step : parent.place() + step;
    }

    /** The items of a list, or none if it is absent. */
    List<Node> items() {
        if (isPresent() && !json.isArray()) {
            throw wrongKind("a list");
        }
        return IntStream.range(0, json.size()).mapToObj(this::get).toList();
    }

    double real() {
        if (!json.isNumber() || !Double.isFinite(json.doubleValue())) {
            throw wrongKind("a number");
        }
        return json.doubleValue();
    }

    double real(double absent) {
        return isPresent() ? real() : absent;
    }

    /** Some versions of the editor save fractions of a pixel, which are rounded. */
    int whole() {
        return whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int whole(int absent) {
        return isPresent() ? whole() : absent;
    }

    int whole(int min, int max) {
        long value = Math.round(real());
        if (value < min || value > max) {
            throw fault("it is " + json.asText() + ", but must be from " + min + " to " + max);
        }
        return (int) value;
    }

    int sidePx() {
        return whole(1, WorldLimits.MAX_IMAGE_SIDE_PX);
    }

    /** From 0 to 255, for a share from 0 to 1 that is 1 if absent. */
    int alpha() {
        return (int) Math.round(Tile.FULL_ALPHA * Math.max(0, Math.min(1, real(1))));
    }

    /** Its text, or nothing if it is absent. */
    String text() {
        if (isPresent() && !json.isTextual()) {
            throw wrongKind("text");
        }
        return json.asText("");
    }

    /** An opaque colour, from "#rrggbb". */
    int argb() {
        if (!text().matches("#\\p{XDigit}{6}")) {
            throw wrongKind("a colour such as #1A2B3C");
        }
        return 0xFF000000 | Integer.parseInt(text().substring(1), 16);
    }

    FileFault fault(String cause) {
        return new FileFault(file, (place().isEmpty() ? "" : "at " + place() + ": ") + cause);
    }

    /** Runs a step, and says of any limit that it passes that it was here. */
    void blame(Runnable step) {
        try {
            step.run();
        } catch (FileFault placed) {
            throw placed;
        } catch (TerraceException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    private FileFault wrongKind(String wanted) {
        return fault(wanted + " is needed, but "
                + (isPresent() ? "it is " + Words.quote(json.toString()) : "it is missing"));
    }
}
