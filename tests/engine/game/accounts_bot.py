"""Takes three profiles through all that an account offers. `test_accounts.py` runs the servers."""

import json
import os
import struct
import sys
from dataclasses import replace
from pathlib import Path

from godot import Color, Error, Image, Key, Node, Rect2i, Vector2, spawn
from numerola.bots import accounts
from numerola.bots.accounts import fill_in, press, settled, until
from numerola.bots.bot import Bot
from numerola.bots.gamepad import way_between
from numerola.bots.hands import Hands
from numerola.bots.running import run_bot
from numerola.nodes.accounts.account_window import AccountWindow
from numerola.nodes.accounts.leaderboard_window import LeaderboardWindow
from numerola.nodes.accounts.photos import open_picture
from numerola.nodes.resources import add_scene
from numerola.nodes.ui.title_screen import TitleScreen
from numerola.rules.devlandia.state import ExplorerClass
from numerola.services.accounts.trouble import Trouble

sys.path.append(str(Path(__file__).parents[2] / "support"))
from badges import earning, game_with
from stand_ins import Browser, code_on

URLS = json.loads(os.environ["ACCOUNT_SERVERS"])
PASSWORD = "blue-owl-7"
RED, GREEN, BLUE = Color(1, 0, 0), Color(0, 1, 0), Color(0, 0, 1)


def start(session):
    run_bot(session, Tester(session).play())


class Tester(Bot):
    async def play(self):
        self.title = await self.screen(TitleScreen)
        assert "numerola.services.accounts.client" not in sys.modules
        self.account = self.session.get_node("/root/Account")
        self.window = add_scene(self.title, "accounts/account_window", AccountWindow)
        self.board = add_scene(self.title, "accounts/leaderboard_window", LeaderboardWindow)
        self.window.opener = self.visit
        await self.choose_a_server()
        await self.sign_up()
        await self.earn_a_badge_while_the_server_is_away()
        mode, self.hands.mode = self.hands.mode, "pad"
        await self.read_the_leaderboard()
        self.hands.mode = mode
        await self.leave_while_waiting()
        await self.change_the_photo()
        await self.log_in_elsewhere()
        await self.come_by_google()
        return "scenario: passed"

    async def choose_a_server(self):
        hands, window = self.hands, self.window
        self.begin("Aino", game_with("html", "css", look=ExplorerClass.MAGE))
        await self.open(window)
        assert (window.page, window.warning.visible) == ("Server", False)
        await self.write_and_leave_by_gamepad()
        await fill_in(hands, window.address, "10.0.0.5:8000")
        assert window.warning.visible
        self.warning = window.warning.messages
        await self.shoot("server", window)
        for trouble in ("unreachable", "untrusted", "moved", "not_numerola"):
            window.address.text = URLS[trouble]
            await press(hands, window, "Connect")
            assert says(window, trouble), window.news.text
            assert self.account.server is None
        await accounts.choose_server(hands, window, URLS["real"])

    async def write_and_leave_by_gamepad(self):
        pad, window = Hands(self.hands.tree, "pad"), self.window
        await fill_in(pad, window.address, "a:1")
        await pad.act("ui_cancel")
        assert not window.visible
        await self.open(window)
        assert window.news.text == "Kirjoita painamalla kentän kohdalla A."

    async def check_the_gamepad(self, window, view):
        """The D-pad leads out of the picture, on which the window opens."""
        pad, crop = Hands(self.hands.tree, "pad"), view.crop
        await pad.act("ui_right")
        assert not view.has_focus() and view.crop == crop
        assert way_between(window.get_viewport().gui_get_focus_owner(), window.save)

    async def sign_up(self):
        hands, window = self.hands, self.window
        await accounts.give_login(hands, window, "Aino", "short", "SignUp")
        assert says(window, "password_short")
        window.warning.say(*self.warning)  # The page is at its tallest.
        await self.shoot("login", window)
        await accounts.sign_up(hands, window, "Aino", PASSWORD)
        assert set(self.account.client.details.badges) == {"html", "css"}
        await press(hands, window, "AddEmail")
        await fill_in(hands, window.email, "aino@example.org")
        await press(hands, window, "SendEmail")
        assert says(window, "wrong_login")
        await fill_in(hands, window.email_password, PASSWORD)
        window.warning.say(*self.warning)
        await self.shoot("email", window)
        await press(hands, window, "SendEmail")
        assert "aino@example.org" in window.standing.text
        await self.shoot("home", window)
        await press(hands, window, "Back")
        assert not window.visible
        self.session.flush()
        for file in self.session.profile_folder.iterdir():
            assert PASSWORD.encode() not in file.read_bytes()

    async def earn_a_badge_while_the_server_is_away(self):
        account, client = self.account, self.account.client
        client.login = replace(client.login, server=URLS["unreachable"])
        self.keep(earning(self.session.profile.devlandia, "php"))
        account.retry_seconds = 0.1
        await self.open(self.board)
        assert says(self.board, "unreachable")
        await self.shoot("offline", self.board)
        await self.hands.push(self.board.back)
        client.login = replace(client.login, server=URLS["real"])
        await until(self.hands, lambda: "php" in client.details.badges)

    async def read_the_leaderboard(self):
        hands, board = self.hands, self.board
        await self.open(board)
        listed = [(node.rank.text, node.who.text, node.count.text) for node in board.rows]
        assert listed[:3] == [
            ("1", "WWWWWWWWWWWW", "4/11"),
            ("2", "Kai", "3/11"),
            ("2", "Aino", "3/11"),
        ]
        assert [node.who.text for node in board.rows if node.mine.visible] == ["Aino"]
        await hands.push(board.hide_me)
        await settled(hands, board)
        assert "Aino" not in [node.who.text for node in board.rows]
        assert board.me.rank.text == "2"
        await self.shoot("hidden", board)
        await hands.push(board.hide_me)
        await settled(hands, board)

    async def change_the_photo(self):
        hands, board, folder = self.hands, self.board, self.session.data_dir
        write_pictures(folder)
        for name in ("flag.png", "flag.webp"):
            assert open_picture(folder / name).get_size() == (1536, 768)
        await self.choose_file(folder / "essay.jpg")
        assert says(board, "photo_invalid")
        await self.choose_file(folder / "turned.jpg")
        window = board.get_node("CropWindow")
        view, middle = window.view, window.view.get_global_rect().get_center()
        assert (view.crop.width, view.crop.height) == (768, 1536)
        await self.check_the_gamepad(window, view)
        await hands.push(window.get_node("%Down"))
        assert view.crop.y < 768
        await self.shoot("crop", window)
        if hands.mode == "keys":
            view.grab_focus()
            await hands.type("+" * 13)
            for _ in range(30):
                await hands.press(Key.KEY_DOWN)
        elif hands.mode == "pad":
            for button in ("In", "Down"):
                for _ in range(13 if button == "In" else 30):
                    await hands.push(window.get_node(f"%{button}"))
        else:
            await hands.click(window.zoom.get_global_rect().end - Vector2(2, 14))
            for _ in range(2):
                await hands.drag(middle - Vector2(0, 100), middle + Vector2(0, 100))
        assert view.crop.zoom == window.zoom.value == 4
        await hands.push(window.save)
        await until(hands, lambda: board.me.photo.visible)
        photo = board.me.photo.texture.get_image()
        red, green, blue, _ = photo.get_pixel(48, 48)
        assert red > 0.9 > 0.1 > max(green, blue)
        assert photo.get_pixel(0, 0).a == 0
        await self.shoot("leaderboard", board)
        await hands.push(board.remove_photo)
        await settled(hands, board)
        assert not board.me.photo.visible
        await hands.push(board.back)

    async def log_in_elsewhere(self):
        hands, window = self.hands, self.window
        first = self.session.profile.devlandia.explorer
        self.begin("Aino at home", game_with("sql", seed=2))
        assert (self.account.server, self.account.token) == (None, None)
        await self.open(window)
        assert window.address.text == URLS["real"]
        await press(hands, window, "Connect")
        await press(hands, window, "Forgot")
        await fill_in(hands, window.reset_email, "nobody")
        await press(hands, window, "SendReset")
        assert says(window, "email_invalid")
        await self.shoot("reset", window)
        await press(hands, window, "Back")
        await accounts.log_in(hands, window, "aino", PASSWORD)
        second = self.session.profile.devlandia.explorer
        assert second.look is ExplorerClass.MAGE
        assert second.badges == {**first.badges, "sql": second.badges["sql"]}
        assert len(self.account.client.details.badges) == 4
        await press(hands, window, "Leave")
        await press(hands, window, "Delete")
        assert says(window, "wrong_login")
        await self.shoot("delete", window)
        await fill_in(hands, window.last_password, PASSWORD)
        await press(hands, window, "Delete")
        assert self.account.token is None
        assert len(self.session.profile.devlandia.explorer.badges) == 4
        await press(hands, window, "Guest")

    async def come_by_google(self):
        hands, window = self.hands, self.window
        self.session.open_profile(self.session.roster.players()[0])
        assert self.account.player_name == "Aino"
        await self.open(window)
        await until(hands, lambda: says(window, "not_logged_in"))
        await press(hands, window, "Google")
        await press(hands, window, "GiveCode")
        assert says(window, "wrong_code")
        await fill_in(hands, window.google_code, self.code)
        await self.shoot("code", window)
        await press(hands, window, "GiveCode")
        assert window.page == "Naming"
        await fill_in(hands, window.google_name, "kai")
        await press(hands, window, "TakeName")
        assert says(window, "name_taken")
        await self.shoot("naming", window)
        await fill_in(hands, window.google_name, "Aino2")
        await press(hands, window, "TakeName")
        assert (self.account.player_name, len(self.account.client.details.badges)) == ("Aino2", 3)
        assert not window.button("AddEmail").visible
        await press(hands, window, "LogOut")
        await press(hands, window, "Google")
        await fill_in(hands, window.google_code, self.code)
        await press(hands, window, "GiveCode")
        assert (window.page, self.account.player_name) == ("Home", "Aino2")
        await press(hands, window, "LogOut")
        await press(hands, window, "ChangeServer")
        await press(hands, window, "Forget")
        assert self.account.server is None

    async def leave_while_waiting(self):
        waiter = Node()
        self.title.add_child(waiter)
        spawn(self.account.top(), owner=waiter)
        assert self.account.get_child_count() == 1
        waiter.free()
        await until(self.hands, lambda: self.account.get_child_count() == 0)

    def visit(self, url):
        with Browser() as browser:
            self.code = code_on(browser.get(url))
        return Error.OK

    def begin(self, name, game):
        self.session.create_profile(name)
        self.keep(game)

    def keep(self, game):
        self.session.profile = replace(self.session.profile, devlandia=game)

    async def open(self, window):
        spawn(window.open())
        await settled(self.hands, window)

    async def choose_file(self, path):
        await self.hands.push(self.board.change_photo)
        picker = self.board.get_node("FilePicker")
        await until(self.hands, lambda: path in picker.buttons)
        await self.hands.push(picker.buttons[path])
        await settled(self.hands, self.board)

    async def shoot(self, name, window):
        await self.album.shoot(name)
        card = window.get_node("%Card")
        assert window.get_viewport_rect().encloses(card.get_global_rect()), name


def says(window, code):
    return window.news.messages == (Trouble(code).message,)


def write_pictures(folder):
    """The camera lay on its side, so the red stripe on the left belongs at the top."""
    image = Image.create_empty(1800, 900, False, Image.FORMAT_RGB8)
    for index, colour in enumerate((RED, GREEN, BLUE)):
        image.fill_rect(Rect2i(600 * index, 0, 600, 900), colour)
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    segment = b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif
    (folder / "turned.jpg").write_bytes(segment + image.save_jpg_to_buffer()[2:])
    (folder / "flag.png").write_bytes(image.save_png_to_buffer())
    (folder / "flag.webp").write_bytes(image.save_webp_to_buffer(True))
    (folder / "essay.jpg").write_text("Not a picture.")
