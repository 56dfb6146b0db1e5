package dev.terrace.formats.internal.tiled.document;

/** The properties in which an export keeps what Tiled has no place for, so that an import restores it. */
public final class RoundTripProperties {
    public static final String PREFIX = "terrace:";

    /** On a tile: the name of its type. */
    public static final String NAME = "terrace:name";

    /** On a tile: the type has no picture, so its image is ignored. */
    public static final String BLANK = "terrace:blank";

    /** On a tile: its class, which its objects would inherit if it were written as one. */
    public static final String CLASS = "terrace:class";

    /** On a layer: the id of the layer that it is a part of. */
    public static final String LAYER = "terrace:layer";

    /** On such a part: the alpha of its tiles. */
    public static final String ALPHA = "terrace:alpha";

    /** On a map or group: the level's bounds as "minX,minY,maxX,maxY", or {@link #PAINTED}. */
    public static final String EXTENT = "terrace:extent";

    public static final String PAINTED = "painted";

    /** On a map or group: the name of the level's fill tile. */
    public static final String FILL = "terrace:fill";

    /** On a map without a spawn object: where players start, as "x,y,z". */
    public static final String SPAWN = "terrace:spawn";

    private RoundTripProperties() {}
}
