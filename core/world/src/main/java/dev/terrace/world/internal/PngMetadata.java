package dev.terrace.world.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * Removes what a PNG holds besides its pixels. Every player can download a world's images, and paint programs and
 * cameras write names, paths, places and even earlier versions of the picture into them.
 */
public final class PngMetadata {
    private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
    private static final byte[] END_CHUNK = HexFormat.of().parseHex("0000000049454e44ae426082");

    /** A chunk's length, type and checksum, which surround its data. */
    private static final int CHUNK_OVERHEAD_BYTES = 12;

    private static final int COLOUR_TYPE_AT = 25;
    private static final int INDEXED_COLOUR = 3;

    private PngMetadata() {}

    /**
     * The same image with only the chunks that decide its pixels, which are copied undecoded. Gamma and colour profiles
     * go too, since neither painter applies them. Bytes that are not a PNG are returned as they are.
     */
    public static byte[] strip(byte[] png) {
        if (png.length <= COLOUR_TYPE_AT || !Arrays.equals(png, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length)) {
            return png;
        }
        ByteBuffer in = ByteBuffer.wrap(png).position(SIGNATURE.length);
        ByteBuffer out = ByteBuffer.allocate(png.length + END_CHUNK.length).put(SIGNATURE);
        while (in.remaining() >= CHUNK_OVERHEAD_BYTES) {
            int start = in.position();
            String type = new String(png, start + Integer.BYTES, Integer.BYTES, StandardCharsets.US_ASCII);
            long sizeBytes = Integer.toUnsignedLong(in.getInt(start)) + CHUNK_OVERHEAD_BYTES;
            if (type.equals("IEND")) {
                break;
            }
            // Decoders accept a file that is cut off after its last pixel, so a part of a chunk is kept as it is.
            int presentBytes = (int) Math.min(sizeBytes, in.remaining());
            if (decidesPixels(type, png[COLOUR_TYPE_AT])) {
                out.put(png, start, presentBytes);
                if (presentBytes < sizeBytes) {
                    return Arrays.copyOf(out.array(), out.position());
                }
            }
            in.position(start + presentBytes);
        }
        return Arrays.copyOf(out.put(END_CHUNK).array(), out.position());
    }

    private static boolean decidesPixels(String chunkType, int colourType) {
        return switch (chunkType) {
            case "IHDR", "tRNS", "IDAT" -> true;
            case "PLTE" -> colourType == INDEXED_COLOUR;
            default -> false;
        };
    }
}
