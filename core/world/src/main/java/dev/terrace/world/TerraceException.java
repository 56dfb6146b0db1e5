package dev.terrace.world;

/** A failure whose message is written for the user: it names the file or value, the place and the cause. */
public class TerraceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public TerraceException(String message) {
        super(message);
    }

    public TerraceException(String message, Throwable cause) {
        super(message, cause);
    }
}
