package dev.terrace.cli.internal.fuzz;

import dev.terrace.protocol.internal.MessageParser;
import dev.terrace.protocol.internal.codec.PanelCodec;
import dev.terrace.protocol.internal.wire.Wire;
import dev.terrace.world.TerraceException;
import dev.terrace.world.ui.Panel;
import dev.terrace.world.ui.Widget;
import java.util.List;

/** The parts as a server's updates of one panel. What a client makes of them must be a panel that can be sent again. */
final class PanelUpdateTarget implements Target {
    @Override
    public void run(byte[] input) {
        List<Wire.Widget> widgets = List.of();
        for (byte[] part : Parts.split(input)) {
            try {
                for (Wire.PanelUpdate update : MessageParser.fromServer(part).getPanelsList()) {
                    List<Wire.Widget> patched = PanelCodec.patch(widgets, update.getPartsList());
                    Panel panel = PanelCodec.decode(update.getFrame(), patched);
                    if (!PanelCodec.patch(widgets, PanelCodec.difference(widgets, patched))
                                    .equals(patched)
                            || flat(panel.widgets()).size() != patched.size()) {
                        throw new AssertionError("the panel changes on its way");
                    }
                    widgets = patched;
                }
            } catch (TerraceException refused) {
                return;
            }
        }
    }

    @Override
    public List<byte[]> seeds() {
        Widget row = new Widget.Row(List.of(new Widget.Icon("sword"), new Widget.Button("buy", "Buy").withKey("b")));
        Widget grid = new Widget.Grid(2, List.of(new Widget.Column(List.of(row)), new Widget.Bar(500, "half", 1)));
        List<Wire.Widget> first = flat(List.of(new Widget.Text("30 gold"), grid));
        List<Wire.Widget> second = flat(List.of(grid, new Widget.Text("5 gold"), row));
        return List.of(Parts.join(List.of(update(List.of(), first), update(first, second))));
    }

    private static List<Wire.Widget> flat(List<Widget> widgets) {
        return PanelCodec.encode(widgets, () -> 1);
    }

    private static byte[] update(List<Wire.Widget> before, List<Wire.Widget> now) {
        return Wire.ServerMessage.newBuilder()
                .addPanels(Wire.PanelUpdate.newBuilder()
                        .setFrame(PanelCodec.encodeFrame(Panel.of(Panel.Anchor.CENTRE, "Shop"), 2))
                        .addAllParts(PanelCodec.difference(before, now)))
                .build()
                .toByteArray();
    }
}
