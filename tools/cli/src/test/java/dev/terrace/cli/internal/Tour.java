package dev.terrace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.world.game.HudKeys;
import dev.terrace.world.space.CellPos;
import dev.terrace.world.space.Direction;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A walk and a flight through every place of the demo, by what a player can do and know. */
abstract class Tour {
    private static final int CLICK_RANGE_CELLS = 7;
    private static final int MAX_TRIES = 120;

    /** All that the server has told the player. */
    abstract List<String> notices();

    /** Asks the client on its own thread. */
    abstract <T> T ask(Function<GameClient, T> question);

    /** Clicks the floor so many cells from the player. */
    abstract void click(int eastCells, int southCells);

    abstract void tap(Direction way);

    /** Holds the keys for a direction down, or with null lets go. */
    abstract void hold(Direction way);

    abstract void press(KeyAction action);

    /** Lets a little time pass. */
    abstract void pause();

    /** Is told of each place, once the player is there. */
    void reached(String place) {}

    final void run() {

        visit("the shrine", 5, -2);
        flyAt(3);
        visit("the top of the tower", -18, -12);
        go(-5, -5);
        land();
        visitTheInn();
        visitTheTemple();
        visitTheVault();
        press(KeyAction.VIEW);
        go(17, 2, 1, 2, 1, 17);
        visit("the south gate", 1, 21);
        visit("the harbour", 1, 27, 2, 37);
        go(1, 27, 1, 21, 1, 17, 1, 2, 5, 1, 5, -2);
        press(KeyAction.VIEW);
        visitByAir("the forest");
        visitByAir("the mine");
        visitByAir("the islet");
        visitByAir("another island");
        assertThat(notices()).contains("You have seen it all. Keep the wings.");
    }

    private void visitTheInn() {
        go(-5, -6);
        open(Direction.N);
        visit("the inn", -5, -9);
        talkTo("Innkeeper", -5, -10);
        take(-7, -11, Direction.W, 1);
        visit("the inn's upper floor", -7, -10);
        take(-7, -11, Direction.W, 0);
        take(-3, -9, Direction.N, -1);
        visit("the cellar", -4, -10);
        assertThat(self(RemoteActor::hasLantern)).isTrue();
        take(-4, -10, Direction.E, 0);
        go(-5, -8, -5, -5);
    }

    private void visitTheTemple() {
        go(1, -4, 8, -4);
        take(8, -8, Direction.N, -2);
        visit("the temple", 12, -8);
        act(() -> press(KeyAction.ASCEND));
        assertThat(self(RemoteActor::flying)).as("flying in the temple").isFalse();
        take(12, -6, Direction.S, 0);
    }

    private void visitTheVault() {
        go(10, -7, 17, -9);
        open(Direction.N);
        go(17, -12, 18, -13);
        act(() -> tap(Direction.E));
        assertThat(here().z()).as("the level of one who is not admitted").isZero();
        talkTo("Steward", 17, -12);
        take(18, -13, Direction.E, -3);
        visit("the vault", 19, -12);
        take(19, -12, Direction.N, 0);
        go(17, -11, 17, -8, 21, -8, 21, 2);
    }

    /** Follows the hint's arrow. */
    private void visitByAir(String place) {
        flyAt(2);
        CellPos mark = ask(client -> client.player().get(HudKeys.HINT).marks().get(0));
        for (Direction way; (way = wayTo(mark)) != null; pause()) {
            hold(way);
        }
        act(() -> hold(null));
        go(mark.x(), mark.y());
        land();
        visit(place);
    }

    /** Null once it is a click away. */
    private Direction wayTo(CellPos mark) {
        CellPos from = here();
        int east = Integer.signum((mark.x() - from.x()) / CLICK_RANGE_CELLS);
        int south = Integer.signum((mark.y() - from.y()) / CLICK_RANGE_CELLS);
        return east == 0 && south == 0 ? null : Direction.ofStep(east, south);
    }

    private void visit(String place, int... waypoints) {
        go(waypoints);
        repeat("find " + place, () -> hasHeard("You found " + place + ":"), this::pause);
        reached(place);
    }

    /** Takes x and y in turns. */
    private void go(int... waypoints) {
        for (int i = 0; i < waypoints.length; i += 2) {
            int x = waypoints[i];
            int y = waypoints[i + 1];
            repeat("reach " + x + " " + y, () -> here().x() == x && here().y() == y, () -> clickTowards(x, y));
        }
    }

    private void clickTowards(int x, int y) {
        CellPos from = here();
        double share =
                Math.min(1, (double) CLICK_RANGE_CELLS / Math.max(Math.abs(x - from.x()), Math.abs(y - from.y())));
        click((int) Math.round((x - from.x()) * share), (int) Math.round((y - from.y()) * share));
    }

    private void open(Direction way) {
        CellPos before = here();
        act(() -> press(KeyAction.USE));
        repeat("pass the door", () -> !here().equals(before), () -> tap(way));
    }

    /** Steps from a cell onto stairs or through a doorway. */
    private void take(int x, int y, Direction way, int toZ) {
        repeat("reach level " + toZ, () -> here().z() == toZ, () -> {
            go(x, y);
            tap(way);
        });
    }

    private void talkTo(String name, int fromX, int fromY) {
        go(fromX, fromY);
        repeat("talk to " + name, () -> hasHeard(name + ": "), () -> press(KeyAction.TALK));
    }

    private void flyAt(int z) {
        repeat("rise to level " + z, () -> here().z() == z, () -> press(KeyAction.ASCEND));
    }

    private void land() {
        repeat("land", () -> !self(RemoteActor::flying), () -> press(KeyAction.DESCEND));
    }

    private void repeat(String goal, BooleanSupplier isDone, Runnable attempt) {
        for (int tries = 0; !isDone.getAsBoolean(); tries++) {
            assertThat(tries)
                    .as("tries to %s from %s, having heard %s", goal, here(), notices())
                    .isLessThan(MAX_TRIES);
            act(attempt);
        }
    }

    private void act(Runnable action) {
        action.run();
        do {
            pause();
        } while (ask(
                client -> client.movement().goal() != null || client.commands().unanswered() > 0));
    }

    private boolean hasHeard(String start) {
        return notices().stream().anyMatch(notice -> notice.startsWith(start));
    }

    private CellPos here() {
        return self(RemoteActor::position);
    }

    private <T> T self(Function<RemoteActor, T> question) {
        return ask(client -> question.apply(client.actors().self()));
    }
}
