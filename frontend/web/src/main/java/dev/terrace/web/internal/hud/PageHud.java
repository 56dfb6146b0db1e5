package dev.terrace.web.internal.hud;

import dev.terrace.client.internal.GameClient;
import dev.terrace.client.internal.actor.RemoteActor;
import dev.terrace.play.internal.hud.HintText;
import dev.terrace.play.internal.hud.HudColours;
import dev.terrace.play.internal.hud.HudMenus;
import dev.terrace.play.internal.hud.HudTheme;
import dev.terrace.play.internal.hud.Overheads;
import dev.terrace.play.internal.input.Controls;
import dev.terrace.play.internal.keys.KeyAction;
import dev.terrace.play.internal.view.LiveScene;
import dev.terrace.protocol.internal.Protocol;
import dev.terrace.web.internal.dom.Dom;
import dev.terrace.web.internal.dom.PageScripts;
import dev.terrace.web.internal.dom.Subscriptions;
import dev.terrace.world.ui.InterfaceStyle;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.css.CSSStyleDeclaration;

/** All that is shown over the world. The page's CSS lays it out. */
public final class PageHud {
    /** The status and the buttons mostly change by the server's word, so they are looked at once in a tick. */
    private static final long STATUS_NANOS = TimeUnit.MILLISECONDS.toNanos(Protocol.TICK_MS);

    private final GameClient client;
    private final Controls controls;
    private final StatusView status;
    private final OverlayCanvas overlay;
    private final MinimapCanvas minimap;
    private final ActionButtons actions;
    private final ChatView chat;
    private final PanelsView panels;
    private final MenuDialog menu;
    private final SignUpForm signUp;
    private @Nullable InterfaceStyle style;
    private long statusNanos = System.nanoTime() - STATUS_NANOS;

    public PageHud(GameClient client, LiveScene live, Controls controls, Subscriptions events) {
        this.client = client;
        this.controls = controls;
        HintText hints = new HintText(client, controls, PageScripts.hasTouchScreen());
        HudMenus menus = new HudMenus(client, live, controls);
        status = new StatusView(client, live, hints);
        overlay = new OverlayCanvas(client, live, controls, hints);
        minimap = new MinimapCanvas(client, live);
        actions = new ActionButtons(controls, menus);
        chat = new ChatView(client, controls, events);
        panels = new PanelsView(client.gameInterface(), controls, live);
        menu = new MenuDialog(client, controls, menus, events);
        signUp = new SignUpForm(client, events);
    }

    /** {@code scale} is how many of the canvas's pixels span one of CSS. */
    public void update(RemoteActor self, float scale, long nowNanos) {
        Set<InterfaceStyle.Part> hidden = followStyle().hidden();
        RemoteActor target = controls.targeting().target();
        Overheads.Names names = hidden.contains(InterfaceStyle.Part.NAME_TAGS)
                ? Overheads.Names.NONE
                : controls.stock().isOn(KeyAction.NAMES) ? Overheads.Names.ALL : Overheads.Names.TARGET;
        if (nowNanos - statusNanos >= STATUS_NANOS) {
            statusNanos = nowNanos;
            status.update(self, target);
            actions.update();
            signUp.update(self);
        }
        overlay.draw(scale, self, target, names, nowNanos);
        minimap.setShown(!hidden.contains(InterfaceStyle.Part.MINIMAP)
                && controls.stock().isOn(KeyAction.MINIMAP));
        minimap.draw(scale, self, target, nowNanos);
        chat.update();
        panels.update();
        menu.update();
    }

    /** Takes away what belongs to the last map, while the player is on none. */
    public void forgetMap() {
        overlay.clear();
        minimap.clear();
    }

    public void close() {
        panels.clear();
        menu.close();
    }

    @SuppressWarnings("ReferenceEquality") // The style is replaced when it changes, and comparing deeply allocates.
    private InterfaceStyle followStyle() {
        InterfaceStyle now = client.gameInterface().style();
        if (now != style) {
            style = now;
            Dom.byId("status").setHidden(now.hidden().contains(InterfaceStyle.Part.STATUS));
            Dom.setFlag(Dom.byId("actions"), "data-withheld", now.hidden().contains(InterfaceStyle.Part.ACTION_BAR));
            paint(HudTheme.of(now));
        }
        return now;
    }

    private static void paint(HudTheme theme) {
        CSSStyleDeclaration css = Dom.byId("game").getStyle();
        Map.of(
                        "--panel", theme.panel(),
                        "--solid", theme.solid(),
                        "--raised", theme.raised(),
                        "--hover", theme.hover(),
                        "--text", theme.text(),
                        "--quiet", theme.quiet(),
                        "--accent", theme.accent(),
                        "--notice", theme.notice(),
                        "--good", theme.legible(HudColours.GREEN),
                        "--bad", theme.legible(HudColours.RED))
                .forEach((name, argb) -> css.setProperty(name, Dom.colour(argb)));
    }
}
