package dev.terrace.server.internal.disclosure;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/**
 * Chooses the updates that go out in a tick that has no room for all. Two thirds of the room go to the nearest actors. The
 * others share the rest in turn, so that none waits for ever.
 */
final class UpdateScheduler {
    private static final int DEFERRED = -1;

    /** The distance of an actor that needs no update, which so counts as near. */
    private static final int NO_UPDATE = -1;

    private int nextInTurn;

    /**
     * Takes those that must wait out of a list of ascending ids, and gives them to {@code defer}.
     *
     * @param distanceOf gives a distance of at most {@link ActorViewpoint#MAX_DISTANCE_CELLS}
     */
    void choose(
            IntArrayList ids,
            int budgetBytes,
            IntUnaryOperator bytesOf,
            IntUnaryOperator distanceOf,
            IntConsumer defer) {
        int[] bytesByDistance = new int[ActorViewpoint.MAX_DISTANCE_CELLS + 1];
        byte[] distances = new byte[ids.size()];
        int first = 0;
        for (int i = 0; i < ids.size(); i++) {
            int id = ids.getInt(i);
            int bytes = bytesOf.applyAsInt(id);
            distances[i] = (byte) (bytes == 0 ? NO_UPDATE : distanceOf.applyAsInt(id));
            if (bytes > 0) {
                bytesByDistance[distances[i]] += bytes;
            }
            first += id < nextInTurn ? 1 : 0;
        }

        int nearCells = 0;
        int roomBytes = budgetBytes;
        while (nearCells < bytesByDistance.length && roomBytes - bytesByDistance[nearCells] > budgetBytes / 3) {
            roomBytes -= bytesByDistance[nearCells++];
        }

        for (int turn = 0; turn < ids.size(); turn++) {
            int i = first + turn < ids.size() ? first + turn : first + turn - ids.size();
            int id = ids.getInt(i);
            if (distances[i] < nearCells) {
                continue;
            }
            if (roomBytes > 0) {
                roomBytes -= bytesOf.applyAsInt(id);
                nextInTurn = id + 1;
            } else {
                defer.accept(id);
                ids.set(i, DEFERRED);
            }
        }
        ids.removeIf((int id) -> id == DEFERRED);
    }
}
