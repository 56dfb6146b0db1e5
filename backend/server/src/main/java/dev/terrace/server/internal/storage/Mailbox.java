package dev.terrace.server.internal.storage;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Work that other threads hand to the tick thread. Any task may run game code, and so waits while the game is held,
 * unless it was handed in with {@link #executeEvenIfHeld}.
 */
public final class Mailbox implements Executor {
    private record Entry(Runnable task, boolean runsIfHeld) {}

    private final Queue<Entry> entries = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> heldBack = new ArrayDeque<>();

    @Override
    public void execute(Runnable task) {
        entries.add(new Entry(task, false));
    }

    /** Hands in a task that runs no game code and changes no map. */
    public void executeEvenIfHeld(Runnable task) {
        entries.add(new Entry(task, true));
    }

    /** Gives {@code runner} each task that was handed in before this call, and may run now. */
    public void drain(boolean gameIsHeld, Consumer<Runnable> runner) {
        int count = entries.size();
        while (!gameIsHeld && !heldBack.isEmpty()) {
            runner.accept(heldBack.remove());
        }
        for (int i = 0; i < count; i++) {
            Entry entry = entries.remove();
            if (gameIsHeld && !entry.runsIfHeld()) {
                heldBack.add(entry.task());
            } else {
                runner.accept(entry.task());
            }
        }
    }

    public boolean isEmpty() {
        return entries.isEmpty() && heldBack.isEmpty();
    }
}
