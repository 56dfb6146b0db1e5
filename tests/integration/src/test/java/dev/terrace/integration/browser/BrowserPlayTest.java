package dev.terrace.integration.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrace.testkit.internal.browser.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.chrome.ChromeDriver;

/** The role-playing game in Chromium, with each build of the page and each kind of input. */
class BrowserPlayTest {
    private static final String COUNT_SOUNDS = """
            window.sounds = 0;
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () {
              window.sounds += this.buffer?.duration > 0 && this.context.state === "running" ? 1 : 0;
              start.call(this);
            };""";

    private static final String FAKE_GAMEPAD = """
            window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
            navigator.getGamepads = () => [null, pad];""";

    private static ChromeDriver browser;
    private static ServedWorld world;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        browser = Chromium.start();
        world = new ServedWorld(folder.resolve("island"), "rpg");
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
            world.close();
        }
    }

    @Test
    void aPlayerShopsShootsFliesFallsAndKeepsItsGoodsOverAReload() {
        try (Tab tab = Tab.ofLaptop(browser)) {
            ShopJourney.play(tab, world.link(), "Ann");
            assertThat(tab.run("return document.body.dataset.build")).isEqualTo("webassembly");
            assertThat(tab.errors()).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void soDoesOneWithAPhone() {
        try (Tab tab = Tab.ofPhone(browser)) {
            ShopJourney.play(tab, world.link(), "Bea");
            assertThat(tab.errors()).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void soDoesOneWhoseBrowserFailsToLoadWebAssembly() {
        try (Tab tab = Tab.ofLaptop(browser)) {
            tab.beforeEachLoad("WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError(); };");
            ShopJourney.play(tab, world.link(), "Cai");
            assertThat(tab.run("return document.body.dataset.build")).isEqualTo("javascript");
            assertThat(tab.errors())
                    .allMatch(line -> line.contains("WebAssembly did not load") || line.contains("preload"));
        }
    }

    @Test
    @Tag("slow")
    void fingersWalkSteerAimAndZoom() {
        try (Tab tab = Tab.ofPhone(browser).join(world.link(), "Dee")) {
            tab.goTo(4, -2);
            tab.awaitText("#hint", "shoot with [Shoot]");
            // A cell is 32 pixels wide at first, and 64 after two steps of zoom.
            tab.pressEast(-64);
            tab.awaitText("#place", " 2, -2");
            tab.fingers("touchStart", tab.middle().plus(-50, 90), tab.middle().plus(50, 90));
            tab.fingers("touchMove", tab.middle().plus(-50, 90), tab.middle().plus(130, 90));
            tab.fingers("touchEnd");
            tab.pressEast(64);
            tab.awaitText("#place", " 3, -2");
            tab.pressEast(-128);
            tab.awaitText("#place", " 1, -2");

            Tab.Spot stick = tab.find("#stick", "", "");
            Tab.Spot shoot = tab.find("#actions button", "Shoot", "");
            String place = tab.text("#place");
            tab.fingers("touchStart", stick.plus(50, 0));
            tab.awaitChange("#place", place);
            tab.fingers("touchStart", stick.plus(50, 0), shoot);
            tab.fingers("touchMove", stick.plus(50, 0), shoot.plus(0, -40));
            tab.awaitText("#log", "Your arrow hit");
            tab.fingers("touchEnd");
            assertThat(tab.errors()).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void aGamepadTalksBuysShootsAndWalksWithSound() {
        try (Tab tab = Tab.ofLaptop(browser).beforeEachLoad(FAKE_GAMEPAD).beforeEachLoad(COUNT_SOUNDS)) {
            tab.join(world.link(), "Eve").goTo(-2, -4);
            hold(tab, 2, "[data-name=shop]", "10 gold");
            tab.run("pad.buttons[13].pressed = true");
            tab.await("document.activeElement.textContent === 'Buy 8'");
            tab.run("pad.buttons[13].pressed = false");
            hold(tab, 0, "[data-name=shop] .body > p", "2 gold");
            tab.run("pad.buttons[1].pressed = true");
            tab.await("!document.querySelector('[data-name=shop]')");

            tab.run("sounds = 0; pad.axes[3] = -1");
            hold(tab, 7, "#log", "Your arrow hit Trader");
            tab.await("sounds > 0");

            String place = tab.text("#place");
            tab.run("pad.axes[0] = 1");
            tab.awaitChange("#place", place);
            assertThat(tab.errors()).isEmpty();
        }
    }

    /** Holds a button of the standard layout until a text appears. */
    private static void hold(Tab tab, int button, String selector, String text) {
        tab.run("pad.buttons[arguments[0]].pressed = true", button);
        tab.awaitText(selector, text);
        tab.run("pad.buttons[arguments[0]].pressed = false", button);
    }
}
