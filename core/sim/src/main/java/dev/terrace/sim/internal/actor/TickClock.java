package dev.terrace.sim.internal.actor;

/** The world tick that is running, or that ran last. */
public final class TickClock {
    private long now;

    public long now() {
        return now;
    }

    public void set(long worldTick) {
        now = worldTick;
    }
}
