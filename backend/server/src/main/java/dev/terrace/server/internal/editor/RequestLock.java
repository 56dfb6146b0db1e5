package dev.terrace.server.internal.editor;

import dev.terrace.world.TerraceException;

/** Lets one request at a time, of all builders, do a kind of work. */
final class RequestLock {
    private final String work;
    private boolean taken;

    RequestLock(String work) {
        this.work = work;
    }

    void take() {
        if (taken) {
            throw new TerraceException("another builder is " + work + "; try again in a moment");
        }
        taken = true;
    }

    void release() {
        taken = false;
    }
}
