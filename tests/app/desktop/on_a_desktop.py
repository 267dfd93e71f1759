"""Plays the built program with real keys, knowing only what AT-SPI tells a screen reader.

scripts/check-desktop runs it under a display and a session bus of its own.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import pyatspi
from gi.repository import GLib

PROGRAM = sys.argv.pop(1)


def wait_for(find, what):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.02)
    raise AssertionError(f"Never came: {what}")


def press(*keys):
    subprocess.run(["xdotool", "key", *keys], check=True)


class ScreenReaderTest(unittest.TestCase):
    def launch(self, game):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        settings = Path(home.name, "quadrille", "settings.json")
        settings.parent.mkdir()
        friends = {"players": [{"human": "Ann"}, {"human": "Bob"}]}
        small = {"rules": "custom", "rows": "5", "columns": "5", "fleet": "2"}
        games = {"morpion": friends, "pente": friends, "naval": {**friends, "options": small}}
        settings.write_text(json.dumps({"format": 1, "muted": True, "games": games}))

        self.heard = []
        self.focused = []
        self.listen(self.hear, "object:state-changed:showing", "object:announcement")
        self.listen(self.follow_focus, "object:state-changed:focused")
        environment = {
            **os.environ,
            "XDG_DATA_HOME": home.name,
            "XDG_CONFIG_HOME": home.name,
            "XDG_RUNTIME_DIR": home.name,
            "QT_QPA_PLATFORM": "xcb",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        process = subprocess.Popen([PROGRAM, "--game", game, "--language", "en"], env=environment)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        search = ["search", "--sync", "--onlyvisible", "--pid", str(process.pid), "."]
        subprocess.run(["xdotool", *search, "windowfocus", "--sync"], check=True, timeout=60)
        self.application = wait_for(
            lambda: next(
                (
                    each
                    for each in pyatspi.Registry.getDesktop(0)
                    if each and each.get_process_id() == process.pid
                ),
                None,
            ),
            "the application",
        )

    def listen(self, listener, *events):
        pyatspi.Registry.registerEventListener(listener, *events)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, listener, *events)

    def hear(self, event):
        if event.type == "object:announcement":
            self.heard.append(event.any_data)
        elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            self.heard.append(event.source.name)

    def follow_focus(self, event):
        if event.detail1:
            self.focused.append(event.source.name)

    def expect(self, words):
        wait_for(lambda: any(words in news for news in self.heard), f"{words} in {self.heard}")
        self.heard.clear()

    def cells(self, name):
        def find(parent):
            if parent.getRole() == pyatspi.ROLE_TABLE:
                return parent if parent.name == name else None
            return next(filter(None, map(find, parent)), None)

        table = wait_for(lambda: find(self.application), name).queryTable()
        return [
            table.getAccessibleAt(row, column).name
            for row in range(table.nRows)
            for column in range(table.nColumns)
        ]

    def play(self, move, news):
        press(*move.lower(), "Return")
        self.expect(news)

    def test_morpion(self):
        self.launch("morpion")
        self.assertEqual(self.cells("Morpion board")[:2], ["A3, empty", "B3, empty"])
        press("Up")
        wait_for(lambda: "B3, empty" in self.focused, "the cursor's cell")
        self.play("", "Ann: cross on B3.")
        self.play("A1", "Bob: circle on A1.")
        self.play("A1", "A1 is already marked.")
        self.play("B2", "cross on B2")
        self.play("A2", "circle on A2")
        self.play("B1", "Ann wins")
        self.assertEqual(self.cells("Morpion board")[6:], ["A1, circle", "B1, cross", "C1, empty"])

    def test_pente(self):
        self.launch("pente")
        self.assertEqual(len(self.cells("Pente board")), 361)
        for move in ("K10", "L10", "K7", "M10"):
            self.play(move, f"stone on {move}.")
        self.play("N10", "Ann: stone on N10, capturing M10 and L10.")
        self.assertIn("L10, empty, just captured", self.cells("Pente board"))
        for move in ("A1", "K8", "A3", "K9", "A5"):
            self.play(move, f"stone on {move}.")
        self.play("K11", "Ann wins")
        self.assertIn("K11, white stone, last move", self.cells("Pente board"))

    def test_naval_battle(self):
        self.launch("naval")
        ships = {}
        for player in ("Ann", "Bob"):
            self.assertEqual(self.cells(f"{player}'s fleet")[0], "A1, hidden")
            press("Return")
            wait_for(lambda p=player: "hidden" not in self.cells(f"{p}'s fleet")[0], "the fleet")
            press("space")
            self.expect("In hand: submarine")
            press("Up", "Left", "space")
            self.expect("In place: submarine")
            cells = self.cells(f"{player}'s fleet")
            ships[player] = [cell[:2] for cell in cells if cell.endswith("submarine")]
            self.play("", f"{player}: fleet ready.")
        for player in ships:
            self.assertEqual({cell[4:] for cell in self.cells(f"{player}'s fleet")}, {"unknown"})

        water = next(cell for cell in ("A1", "C3", "E5") if cell not in ships["Ann"])
        self.play(ships["Bob"][0], f"Ann: {ships['Bob'][0]}: hit!")
        self.play(water, f"Bob: {water}: miss")
        self.play(ships["Bob"][1], "submarine sunk! Ann wins")
        self.assertIn(f"{ships['Bob'][0]}, wreck, submarine", self.cells("Bob's fleet"))

    def use_layout(self, layout):
        subprocess.run(["setxkbmap", layout], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)

    def test_other_layouts(self):
        # By key code, so that the layout decides what is typed: C, 3, R, 1, Z and Ctrl.
        c, three, r, one, ctrl = "54", "12", "27", "10", "37"
        for layout, z in (("fr", "25"), ("ru", "52")):
            with self.subTest(layout):
                self.use_layout(layout)
                self.launch("morpion")
                press(c, three, "Return")
                self.expect("cross on C3")
                press(f"{ctrl}+{z}")
                wait_for(lambda: self.cells("Morpion board")[2] == "C3, empty", "the undo")
                press(f"{ctrl}+{one}")
                self.assertEqual(self.cells("Ann's fleet")[0], "A1, hidden")
                press("Return")
                wait_for(lambda: "hidden" not in self.cells("Ann's fleet")[0], "the fleet")
                before = self.cells("Ann's fleet")
                press(r)
                wait_for(lambda b=before: self.cells("Ann's fleet") != b, "the turned ship")
            self.doCleanups()


unittest.main()
