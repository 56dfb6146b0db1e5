package dev.terrace.formats.internal.ldtk;

import com.fasterxml.jackson.databind.JsonNode;
import dev.terrace.formats.internal.source.FileException;
import dev.terrace.formats.internal.source.SourceNames;
import dev.terrace.world.TerraceException;
import dev.terrace.world.WorldLimits;
import dev.terrace.world.tile.Tile;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows its file and its path there, so that an error can name them. A JSON null counts as absent.
 */
record LdtkNode(Path file, @Nullable LdtkNode parent, String step, JsonNode json) {
    LdtkNode get(String member) {
        return new LdtkNode(file, this, "/" + member, json.path(member));
    }

    LdtkNode get(int index) {
        return new LdtkNode(file, this, "/" + index, json.path(index));
    }

    boolean isPresent() {
        return !json.isMissingNode() && !json.isNull();
    }

    /** The JSON pointer to this value. */
    String place() {
        return parent == null ? step : parent.place() + step;
    }

    /** The items of a list, or none if it is absent. */
    List<LdtkNode> items() {
        if (isPresent() && !json.isArray()) {
            throw wrongKind("a list");
        }
        // It is a view, as a list may have a number for each of millions of cells.
        return new AbstractList<>() {
            @Override
            public LdtkNode get(int index) {
                return LdtkNode.this.get(Objects.checkIndex(index, size()));
            }

            @Override
            public int size() {
                return json.size();
            }
        };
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

    /** Reads an integer. A fraction is rounded, since some versions of LDtk save fractions of a pixel. */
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

    /** Reads an opacity from 0 to 1 as an alpha from 0 to 255. An absent value is fully opaque. */
    int alpha() {
        return (int) Math.round(Tile.FULL_ALPHA * Math.max(0, Math.min(1, real(1))));
    }

    /** Reads a string, which is empty if the value is absent. */
    String text() {
        if (isPresent() && !json.isTextual()) {
            throw wrongKind("text");
        }
        return json.asText("");
    }

    /** Reads "#rrggbb" as an opaque colour. */
    int argb() {
        if (!text().matches("#\\p{XDigit}{6}")) {
            throw wrongKind("a colour such as #1A2B3C");
        }
        return 0xFF000000 | Integer.parseInt(text().substring(1), 16);
    }

    FileException fault(String cause) {
        return new FileException(file, (place().isEmpty() ? "" : "at " + place() + ": ") + cause);
    }

    /** Runs a step, and adds this value's file and path to any {@link TerraceException} that names no file yet. */
    void withLocation(Runnable step) {
        try {
            step.run();
        } catch (FileException placed) {
            throw placed;
        } catch (TerraceException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    private FileException wrongKind(String wanted) {
        return fault(wanted + " is needed, but "
                + (isPresent() ? "it is " + SourceNames.quote(json.toString()) : "it is missing"));
    }
}
