package dev.terrace.desktop.internal.window;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.system.Platform;

class AngleTest {
    @Test
    void aBackEndOfAnotherSystemIsRefused() {
        assertThatThrownBy(() -> Angle.METAL.requireSystem(Platform.LINUX, Platform.Architecture.X64))
                .hasMessage("cannot draw with metal: it needs macOS");
        assertThatThrownBy(() -> Angle.D3D11.requireSystem(Platform.MACOSX, Platform.Architecture.X64))
                .hasMessageContaining("it needs Windows");
        assertThatThrownBy(() -> Angle.VULKAN.requireSystem(Platform.LINUX, Platform.Architecture.ARM64))
                .hasMessageContaining("x86");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"llvmpipe (LLVM 15.0.6, 256 bits)", "ANGLE (Mesa, llvmpipe, OpenGL 4.5)", "zink Vulkan 1.3"})
    void aSubstituteIsRefused(String renderer) {
        assertThatThrownBy(() -> Angle.VULKAN.requireRenderer(renderer))
                .hasMessage("cannot draw with vulkan: what loaded instead is " + renderer);
    }
}
