package dev.terrace.studio.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** A mono sound, mixed from tones that start sharply and die away. Each method adds to it and returns it. */
public final class Sound {
    private static final int EFFECT_SAMPLES_A_SECOND = 22_050;
    private static final int MUSIC_SAMPLES_A_SECOND = 11_025;
    private static final double ATTACK_SECONDS = 0.004;
    private static final int WAV_HEADER_BYTES = 44;
    private static final String SCALE = "C.D.EF.G.A.B";

    private final int samplesASecond;
    private final double[] samples;

    private Sound(double seconds, int samplesASecond) {
        this.samplesASecond = samplesASecond;
        this.samples = new double[(int) Math.round(seconds * samplesASecond)];
    }

    public static Sound effect(double seconds) {
        return new Sound(seconds, EFFECT_SAMPLES_A_SECOND);
    }

    /** A loop, at 22 KB a second. What rings past its end is heard at its start. */
    public static Sound music(double seconds) {
        return new Sound(seconds, MUSIC_SAMPLES_A_SECOND);
    }

    /** Adds a tone that slides from one pitch to another, in hertz. The volume is from 0 to 1. */
    public Sound tone(Wave wave, double start, double seconds, double fromPitch, double toPitch, double volume) {
        int first = (int) (start * samplesASecond);
        int count = (int) (seconds * samplesASecond);
        double cycles = 0;
        for (int i = 0; i < count; i++) {
            double done = (double) i / count;
            double envelope = Math.min(i / (ATTACK_SECONDS * samplesASecond), 1) * (1 - done) * (1 - done);
            cycles += (fromPitch + (toPitch - fromPitch) * done) / samplesASecond;
            samples[(first + i) % samples.length] += wave.at(cycles) * envelope * volume;
        }
        return this;
    }

    /**
     * Adds a tune from the start, with one word for each beat: a note such as {@code C4}, {@code F#3} or {@code Bb5},
     * {@code -} to hold the last note, or {@code .} for a rest.
     */
    public Sound notes(Wave wave, double beatSeconds, double volume, String tune) {
        List<String> words = List.of(tune.strip().split("\\s+"));
        for (int beat = 0; beat < words.size(); beat++) {
            if (Character.isLetter(words.get(beat).charAt(0))) {
                long held =
                        words.stream().skip(beat + 1L).takeWhile("-"::equals).count();
                double pitch = pitchOf(words.get(beat));
                tone(wave, beat * beatSeconds, (held + 1) * beatSeconds, pitch, pitch, volume);
            }
        }
        return this;
    }

    /** Adds a fainter copy of all that it holds, some seconds later. What passes the end is heard at the start. */
    public Sound echo(double seconds, double volume) {
        double[] dry = samples.clone();
        int delay = (int) (seconds * samplesASecond);
        for (int i = 0; i < dry.length; i++) {
            samples[(i + delay) % dry.length] += dry[i] * volume;
        }
        return this;
    }

    /** As a WAV file of 16 bits. Loud passages are squeezed, and never clipped. */
    public byte[] toWav() {
        int dataBytes = samples.length * Short.BYTES;
        ByteBuffer wav = ByteBuffer.allocate(WAV_HEADER_BYTES + dataBytes).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(US_ASCII)).putInt(wav.capacity() - 8);
        wav.put("WAVEfmt ".getBytes(US_ASCII)).putInt(16);
        wav.putShort((short) 1).putShort((short) 1); // Uncompressed, and one channel.
        wav.putInt(samplesASecond).putInt(samplesASecond * Short.BYTES);
        wav.putShort((short) Short.BYTES).putShort((short) Short.SIZE);
        wav.put("data".getBytes(US_ASCII)).putInt(dataBytes);
        for (double sample : samples) {
            wav.putShort((short) (StrictMath.tanh(sample) * Short.MAX_VALUE));
        }
        return wav.array();
    }

    private static double pitchOf(String note) {
        if (!note.matches("[A-G][#b]?[0-8]")) {
            throw new IllegalArgumentException(note + " is not a note");
        }
        int accidental = note.contains("#") ? 1 : note.contains("b") ? -1 : 0;
        int octave = note.charAt(note.length() - 1) - '0';
        int semitonesFromA4 = SCALE.indexOf(note.charAt(0)) + accidental - SCALE.indexOf('A') + 12 * (octave - 4);
        return 440 * StrictMath.pow(2, semitonesFromA4 / 12.0);
    }
}
