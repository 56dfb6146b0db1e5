package dev.terrace.store.internal.media;

import dev.terrace.world.TerraceException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Checks the framing of compressed sound, which finds a file that is cut short or of another kind without a decoder. */
final class SoundContainers {
    private static final int OGG_FLAGS_AT = 5;
    private static final int OGG_SEGMENTS_AT = 26;
    private static final int OGG_LAST_PAGE = 4;
    private static final int VORBIS_HEADER_AT = 28;
    private static final int VORBIS_CHANNELS_AT = VORBIS_HEADER_AT + 11;
    private static final int ID3_HEADER_BYTES = 10;

    /** Tags and padding of unknown kinds may stand before the first frame of an MP3 file. */
    private static final int MP3_SEARCH_BYTES = 4096;

    private static final List<Integer> MPEG_1_KBITS =
            List.of(0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0);
    private static final List<Integer> MPEG_2_KBITS =
            List.of(0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0);
    private static final List<Integer> MPEG_1_HERTZ = List.of(44_100, 48_000, 32_000, 0);

    private SoundContainers() {}

    static boolean hasText(byte[] content, int at, String text) {
        byte[] expected = text.getBytes(StandardCharsets.US_ASCII);
        return at + expected.length <= content.length
                && Arrays.equals(content, at, at + expected.length, expected, 0, expected.length);
    }

    static void checkVorbis(byte[] ogg) {
        int at = 0;
        boolean ended = false;
        while (!ended && hasText(ogg, at, "OggS") && at + OGG_SEGMENTS_AT < ogg.length) {
            ended = (ogg[at + OGG_FLAGS_AT] & OGG_LAST_PAGE) != 0;
            int tableAt = at + OGG_SEGMENTS_AT + 1;
            int tableEnd = tableAt + Byte.toUnsignedInt(ogg[tableAt - 1]);
            at = tableEnd;
            for (int i = tableAt; i < Math.min(tableEnd, ogg.length); i++) {
                at += Byte.toUnsignedInt(ogg[i]);
            }
        }
        // Some encoders do not mark the last page, so a file may also end with any whole page after the headers.
        if (at > ogg.length || (!ended && at != ogg.length) || at <= VORBIS_CHANNELS_AT) {
            throw new TerraceException("it is cut short or damaged");
        }
        if (!hasText(ogg, VORBIS_HEADER_AT + 1, "vorbis")) {
            throw new TerraceException("it is an Ogg file without Vorbis sound; export it as Ogg Vorbis, not Opus");
        }
        checkChannels(Byte.toUnsignedInt(ogg[VORBIS_CHANNELS_AT]));
    }

    static void checkChannels(int channels) {
        if (channels < 1 || channels > 2) {
            throw new TerraceException("it has " + channels + " channels; export it as mono or stereo");
        }
    }

    /** The file from its first frame on. What comes before, such as a cover picture, is of no use to a player. */
    static byte[] mp3WithoutLeadingTags(byte[] mp3) {
        int start = 0;
        while (hasText(mp3, start, "ID3") && start + ID3_HEADER_BYTES <= mp3.length) {
            int tagBytes = 0;
            for (int i = ID3_HEADER_BYTES - Integer.BYTES; i < ID3_HEADER_BYTES; i++) {
                tagBytes = tagBytes << 7 | (mp3[start + i] & 0x7F);
            }
            start += ID3_HEADER_BYTES + tagBytes;
        }
        for (int at = start; at < start + MP3_SEARCH_BYTES; at++) {
            int frameBytes = mp3FrameBytes(mp3, at);
            if (frameBytes > 0 && mp3FrameBytes(mp3, at + frameBytes) > 0) {
                return Arrays.copyOfRange(mp3, at, mp3.length);
            }
        }
        throw new TerraceException("it is not an Ogg Vorbis, MP3 or WAV file");
    }

    /** The length of the layer III frame that starts here, or 0 if none does. */
    private static int mp3FrameBytes(byte[] mp3, int at) {
        int header = at + Integer.BYTES <= mp3.length ? ByteBuffer.wrap(mp3).getInt(at) : 0;
        int version = header >> 19 & 3;
        int hertz = MPEG_1_HERTZ.get(header >> 10 & 3) >> (version == 3 ? 0 : version == 2 ? 1 : 2);
        int kbits = (version == 3 ? MPEG_1_KBITS : MPEG_2_KBITS).get(header >> 12 & 15);
        boolean isLayerThree = header >>> 21 == 0x7FF && (header >> 17 & 3) == 1 && version != 1;
        return isLayerThree && hertz > 0 && kbits > 0
                ? (version == 3 ? 144_000 : 72_000) * kbits / hertz + (header >> 9 & 1)
                : 0;
    }
}
