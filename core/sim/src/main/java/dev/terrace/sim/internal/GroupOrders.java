package dev.terrace.sim.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Makes the orders that move NPCs as a group. Each gets a place in a disc round the goal that matches where it stands in
 * the group, so that their ways seldom cross. A group of mixed sizes gets no places, and finds them on arrival.
 */
public final class GroupOrders {
    /** An NPC, with the top-left cell of its footprint. */
    public record Member(int actorId, int x, int y, int sizeCells) {}

    private record Offset(int x, int y) {}

    private GroupOrders() {}

    /** One order for each member, in no particular sequence. */
    public static List<SimInput.Gather> of(List<Member> members, int goalX, int goalY) {
        if (members.stream().map(Member::sizeCells).distinct().count() != 1) {
            return members.stream()
                    .map(member -> new SimInput.Gather(member.actorId(), goalX, goalY, null))
                    .toList();
        }
        List<SimInput.Gather> orders = new ArrayList<>();
        match(
                new ArrayList<>(members),
                disc(members.size()),
                true,
                (member, offset) -> orders.add(new SimInput.Gather(
                        member.actorId(),
                        goalX,
                        goalY,
                        new SimInput.Gather.Place(offset.x() * member.sizeCells(), offset.y() * member.sizeCells()))));
        return orders;
    }

    /** The offsets that are nearest to zero. */
    private static List<Offset> disc(int count) {
        int radius = (int) Math.sqrt(count) + 1;
        List<Offset> square = new ArrayList<>();
        for (int y = -radius; y <= radius; y++) {
            for (int x = -radius; x <= radius; x++) {
                square.add(new Offset(x, y));
            }
        }
        square.sort(Comparator.comparingInt(offset -> offset.x() * offset.x() + offset.y() * offset.y()));
        return square.subList(0, count);
    }

    /** Halves both lists along one axis, and matches the halves in the same way along the other. */
    private static void match(
            List<Member> members, List<Offset> offsets, boolean alongX, BiConsumer<Member, Offset> pairs) {
        if (members.size() == 1) {
            pairs.accept(members.get(0), offsets.get(0));
            return;
        }
        members.sort(Comparator.comparingInt(alongX ? Member::x : Member::y));
        offsets.sort(Comparator.comparingInt(alongX ? Offset::x : Offset::y));
        int half = members.size() / 2;
        match(new ArrayList<>(members.subList(0, half)), new ArrayList<>(offsets.subList(0, half)), !alongX, pairs);
        match(
                new ArrayList<>(members.subList(half, members.size())),
                new ArrayList<>(offsets.subList(half, offsets.size())),
                !alongX,
                pairs);
    }
}
