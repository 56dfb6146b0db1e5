package dev.terrace.bench.internal.crowd.steer;

import dev.terrace.world.TerraceException;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Where one bot has been told that the players are, itself among them, in subunits and by the ids that its engine gives them. */
public final class HeldPlaces {
    /** Is told of each change. */
    interface Listener {
        void placed(int botNumber, int x, int y, boolean entered);

        void ownPlaceChanged(int x, int y);
    }

    private static final int NOBODY = -1;

    private final int ownNumber;
    private final Listener listener;
    private int[] numbers = {};
    private int[] xs = {};
    private int[] ys = {};
    private int count;

    HeldPlaces(int ownNumber, Listener listener) {
        this.ownNumber = ownNumber;
        this.listener = listener;
    }

    void add(int id, int botNumber, int x, int y) {
        if (id >= numbers.length) {
            int length = numbers.length;
            numbers = IntArrays.grow(numbers, id + 1);
            Arrays.fill(numbers, length, numbers.length, NOBODY);
            xs = Arrays.copyOf(xs, numbers.length);
            ys = Arrays.copyOf(ys, numbers.length);
        }
        count += has(id) ? 0 : 1;
        numbers[id] = botNumber;
        put(id, x, y, true);
    }

    void move(int id, int x, int y) {
        put(checked(id), x, y, false);
    }

    void remove(int id) {
        numbers[checked(id)] = NOBODY;
        count--;
    }

    boolean has(int id) {
        return id < numbers.length && numbers[id] != NOBODY;
    }

    int botNumber(int id) {
        return numbers[checked(id)];
    }

    int x(int id) {
        return xs[id];
    }

    int y(int id) {
        return ys[id];
    }

    int count() {
        return count;
    }

    IntStream ids() {
        return IntStream.range(0, numbers.length).filter(this::has);
    }

    private void put(int id, int x, int y, boolean entered) {
        xs[id] = x;
        ys[id] = y;
        if (numbers[id] == ownNumber) {
            listener.ownPlaceChanged(x, y);
        } else {
            listener.placed(numbers[id], x, y, entered);
        }
    }

    private int checked(int id) {
        if (!has(id)) {
            throw new TerraceException("a bot was told of player " + id + ", who is not in view");
        }
        return id;
    }
}
