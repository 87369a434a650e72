"""Drives the real window on a virtual screen, and looks only at what that screen shows."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from screen import BAR_HEIGHT, Color, Screen, view

PROGRAM = Path(os.environ["SHADEKILN_PROGRAM"])
WIDTH, HEIGHT = 400, 400
CENTER = WIDTH // 2, BAR_HEIGHT + HEIGHT // 2
ABOVE_CENTER = CENTER[0], CENTER[1] - 75

BLACK, RED, GREEN, BLUE = (0, 0, 0), (255, 0, 0), (0, 255, 0), (0, 0, 255)
YELLOW = 255, 255, 0
SLIDER_GRAB = 255, 150, 60
ERROR_BANNER = 64, 24, 24
DIALOG = 54, 55, 58
TRACED_VALUE = 125, 205, 255

SHADER = """Shader "Test/Ball" {
    Properties { _Level ("Level", Range(0, 1)) = 0  _Cube ("Cube", Cube) = "" {} }
    SubShader { Pass { CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #include "UnityCG.cginc"
        float _Level;
        samplerCUBE _Cube;
        float4 frag(v2f_img i) : SV_Target {
            float3 color = RESULT;
            return float4(color, 1);
        }
    ENDCG } }
}
"""

# The picture is 8 units wide. Below the place to the ball's right lies a yellow floor.
SCENE = """# Kept.
skybox: none
textures: {live: {renderCube: 16}}
objects:
  - name: ball
    mesh: sphere
    scale: 4
    layer: 1
    control: wasd
    material: {shader: Ball.shader, properties: {_Cube: live}}
  - mesh: cube
    position: [501, -6, 0]
    scale: [1000, 1, 8]
    material: {shader: Unlit/Color, properties: {_Color: [1, 1, 0]}}
cameras:
  - {orthographicSize: 4, position: [0, 0, -10], background: [0, 0, 0]}
  - {target: live, parent: ball, cullingMask: [0], background: [0, 0, 1]}
"""


class WindowTest(unittest.TestCase):
    screen: Screen

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.scene = self.folder / "scene.yaml"
        self.scene.write_text(SCENE)
        self.save_shader("float3(1 - _Level, _Level, 0)")

    def save_shader(self, result: str) -> None:
        """As editors do, by renaming."""
        (self.folder / "new").write_text(SHADER.replace("RESULT", result))
        (self.folder / "new").replace(self.folder / "Ball.shader")

    def expect(self, place: tuple[int, int], color: Color) -> None:
        self.screen.wait_for(f"{color} at {place}", lambda: self.screen.pixel(*place) == color)

    def in_sidebar(self, color: Color) -> tuple[int, int]:
        return self.screen.wait_for(f"{color} in the sidebar", lambda: self.screen.find(
            color, WIDTH, 0, self.screen.width, self.screen.height))

    def test_a_session(self) -> None:
        self.screen = self.enterContext(view(PROGRAM, [self.scene], WIDTH, HEIGHT))
        self.expect(CENTER, RED)
        self.screen.act("search", "--name", "shadekiln", "windowfocus")
        self.drag_the_slider()
        self.edit_break_and_mend_the_shader()
        self.pick_a_pixel()
        self.move_the_ball()
        self.close_and_save()

    def drag_the_slider(self) -> None:
        x, y = self.in_sidebar(SLIDER_GRAB)
        self.screen.act("mousemove", x + 3, y + 3, "mousedown", 1, "mousemove", x + 190, y + 3,
                        "mouseup", 1)
        self.expect(CENTER, GREEN)

    def edit_break_and_mend_the_shader(self) -> None:
        banner = 3, BAR_HEIGHT + HEIGHT - 3
        self.save_shader("float3(0, 0, _Level)")
        self.expect(CENTER, BLUE)

        self.save_shader("float3(_Levle, 0, 0)")
        self.expect(banner, ERROR_BANNER)
        self.assertEqual(self.screen.pixel(*ABOVE_CENTER), BLUE)

        self.save_shader("float3(_Level, 0.2, 0.6)")
        self.expect(CENTER, (255, 51, 153))
        self.expect(banner, BLACK)

    def pick_a_pixel(self) -> None:
        self.screen.act("mousemove", *CENTER, "click", 1)
        self.expect((CENTER[0] - 5, CENTER[1]), (255, 255, 255))
        self.in_sidebar((255, 51, 153))
        self.in_sidebar(TRACED_VALUE)
        self.assertEqual(self.screen.pixel(*CENTER), (255, 51, 153))
        self.screen.act("key", "Escape")
        self.in_sidebar(SLIDER_GRAB)

    def move_the_ball(self) -> None:
        """The ball shows what lies below it, which changes as it moves."""
        self.save_shader("texCUBE(_Cube, float3(0, -1, 0)).rgb")
        self.expect(CENTER, BLUE)
        row = CENTER[1], 0, WIDTH
        while not self.screen.find(YELLOW, 0, CENTER[1], WIDTH, CENTER[1] + 1):
            before = self.screen.row(*row)
            self.screen.act("keydown", "d", "keyup", "d")
            self.screen.wait_for("the ball to move", lambda: self.screen.row(*row) != before)
        self.assertEqual(self.screen.pixel(CENTER[0] - 75, CENTER[1]), BLACK)

    def close_and_save(self) -> None:
        self.screen.act("mousemove", 1, 1, "key", "ctrl+q")
        self.screen.wait_for("a question", lambda: self.screen.find(
            DIALOG, 0, self.screen.height // 2, WIDTH, self.screen.height // 2 + 1))
        self.assertEqual(self.scene.read_text(), SCENE)
        self.screen.act("key", "Return")
        self.assertEqual(self.screen.viewer.wait(120), 0)
        self.assertRegex(self.scene.read_text(),
                         r"(?s)^# Kept.*_Cube: live, _Level: 1}}\n    position: \[[1-9]")

    def test_without_a_display_it_points_to_render(self) -> None:
        hidden = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"
        environment = {name: value for name, value in os.environ.items() if name not in hidden}
        result = subprocess.run([PROGRAM, "view", self.scene, "--no-cache"], env=environment,
                                stderr=subprocess.PIPE, text=True, check=False)
        self.assertEqual(result.returncode, 1)
        self.assertIn("shadekiln render", result.stderr)


if __name__ == "__main__":
    unittest.main()
