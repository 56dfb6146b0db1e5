package dev.terrace.cli.internal.fuzz;

import java.io.IOException;
import java.util.List;

/** Something that takes untrusted bytes. It returns if they were taken or refused as documented, and else throws. */
public interface Target {
    void run(byte[] input) throws IOException;

    /** Sound inputs for the fuzzer to start from. */
    List<byte[]> seeds() throws IOException;
}
