from dataclasses import replace

from godot import Key
from numerola.bots import front_door
from numerola.bots.bot import Bot
from numerola.bots.pupil import Pupil
from numerola.bots.running import run_bot
from numerola.nodes.app.curtain import TITLE_SCREEN
from numerola.nodes.mansion.mansion_screen import MansionScreen
from numerola.nodes.teachers.class_screen import ClassScreen
from numerola.nodes.ui.world_map import WorldMap
from numerola.rules.class_codes import read_code
from numerola.rules.class_work import puzzles_of
from numerola.rules.journey.classroom import class_run
from numerola.services.packs import PackShelf


def start(session):
    run_bot(session, School(session).play())


class School(Bot):
    async def play(self):
        self.folder, self.opened = self.session.data_dir, []
        await self.open_teachers_window()
        topics = await self.make_code("times_tables", "money")
        mansion = await self.make_code("mansion")
        await self.manage_packs()
        await self.write_worksheets()
        await self.hands.push(self.window.get_node("%Close"))
        await self.do_the_set(topics)
        await self.visit_the_mansion(mansion)
        await self.report()
        await self.launch_with(topics)
        return "scenario: passed"

    async def open_teachers_window(self):
        self.title = await front_door.reach_title(self.hands, self.session)
        await self.hands.push(self.title.get_node("%Teachers"))
        self.window = self.title.get_node("TeachersWindow")
        self.window.worksheets.opener = self.window.reports.opener = self.opened.append

    async def until(self, condition):
        while not condition():
            await self.hands.wait()
        await self.hands.wait(2)

    async def work(self, page, button):
        await self.hands.push(button)
        await self.until(lambda: not page.busy)

    async def mark(self, chooser, *subjects):
        for subject in subjects:
            chooser.get_node("Scroll").ensure_control_visible(chooser.buttons[subject])
            await self.hands.push(chooser.buttons[subject])

    async def pick(self, screen, *names):
        picker = screen.get_node("FilePicker")
        await self.until(lambda: picker.field.text)
        for name in names:
            await self.hands.push(picker.buttons[self.folder.resolve() / name])
        await self.album.shoot(f"picker-{len(names)}", 12)
        await self.hands.push(picker.choose)

    async def make_code(self, *subjects):
        page = self.window.codes
        await self.mark(page.chooser, "mindwork")
        assert page.chooser.get_node("%Medium").disabled
        await self.album.shoot("codes-without-levels")
        await self.mark(page.chooser, *subjects)
        await self.hands.push(page.chooser.get_node("%Medium"))
        await self.hands.push(page.make)
        await self.album.shoot("codes")
        code = read_code(page.code.text)
        assert (code.subjects, code.level) == (subjects, 2)
        return code

    async def manage_packs(self):
        page, shelf = self.window.packs, PackShelf(self.folder)
        (self.folder / "digits.csv").write_text(
            "question,answer\n" + "".join(f"What is {n} + 1?,{n + 1}\n" for n in range(8))
        )
        (self.folder / "broken.csv").write_text("question,answer\nWhat is 1 + 1?,\n")
        await self.work(page, self.window.packs_tab)
        await self.hands.push(page.add)
        await self.pick(self.window, "broken.csv", "digits.csv")
        await self.until(lambda: page.rows)
        assert any("row" in dict(fault.values) for fault in page.status.messages)
        await self.album.shoot("packs")
        await self.work(page, page.rows[0].mansion)
        assert shelf.assigned("mansion").name == "digits"

        (self.folder / "digits.csv").write_text("question,answer\nWhat is 6 + 6?,12\n")
        for answer, size in ((page.keep, 8), (page.confirm, 1)):
            self.hands.tree.root.files_dropped.emit([str(self.folder / "digits.csv")])
            await self.until(lambda: page.question.visible)
            await self.album.shoot("replace")
            await self.work(page, answer)
            assert [len(pack.questions) for pack in shelf.packs()] == [size]
        await self.work(page, page.rows[0].mansion)
        assert not page.rows[0].mansion.button_pressed, "12 is no digit for the padlock"
        await self.hands.push(page.rows[0].remove)
        await self.work(page, page.confirm)
        assert (shelf.packs(), page.rows) == ((), [])

    async def write_worksheets(self):
        page = self.window.worksheets
        await self.work(page, self.window.worksheets_tab)
        await self.work(page, page.write)
        assert self.opened == []
        await self.mark(page.chooser, "area")
        for _ in range(2):
            await self.work(page, page.write)
        await self.hands.push(page.key)
        await self.album.shoot("worksheets")
        written = {path.as_uri() for path in self.folder.glob("Numerola/*/*.html")}
        assert (len(written), len(written.intersection(self.opened))) == (4, 3)

    async def do_the_set(self, code):
        hands, text = self.hands, str(code).replace("-", "")
        await hands.push(self.title.get_node("%ClassCode"))
        window = self.title.get_node("CodeWindow")
        for character in text[:-1] + ("C" if text[-1] != "C" else "D"):
            await hands.push(window.keys[character])
        await hands.push(window.start)
        assert "not quite right" in window.advice.messages[0].id
        await self.album.shoot("mistyped")
        for button in (window.erase, window.keys[text[-1]], window.start):
            await hands.push(button)
        await hands.push(self.title.get_node("NameWindow").accept)
        screen = await self.screen(ClassScreen)
        for number, puzzle in enumerate(puzzles_of(code)):
            if number == 3:
                screen = await self.quit_and_resume(ClassScreen)
            assert screen.panel.attempt.puzzle == puzzle
            await self.album.shoot("set")
            pupil = Pupil(hands, self.album, screen.panel)
            while attempt := screen.panel.attempt:
                await pupil._give(attempt.step, attempt.step.expected)
            await hands.push(screen.panel.proceed)
        await self.album.shoot("score")
        assert dict(screen.score.messages[0].values) == {"right": 10, "total": 10}
        assert (self.session.profile.place, self.session.profile.journeys) == ("numerola", {})

    async def visit_the_mansion(self, code):
        """Another player, with puzzles behind them, types the code on a device with a pack."""
        hands, session = self.hands, self.session
        await self.leave_by("%ToTitle")
        await front_door.reach_title(hands, session)
        session.create_profile("Second")
        session.profile = replace(session.profile, place="mansion", seed=99)
        await self.curtain.go_on()
        screen = await self.screen(MansionScreen)
        pack = self.folder / "own.csv"
        pack.write_text("question,answer\n" + "".join(f"{n} + 0?,{n}\n" for n in range(6)))
        shelf = PackShelf(self.folder)
        shelf.assign("mansion", shelf.add(pack).id)
        own, help_ = screen.run, "TouchHelp" if hands.mode == "touch" else "Help"
        await self.leave_by(f"Card/Columns/{help_}/School/ExportProgress")
        await self.export(screen.pause_menu)
        await hands.push(screen.pause_menu.get_node(f"Card/Columns/{help_}/School/ClassCode"))
        hands.mode, mode = "keys", hands.mode
        await hands.type(str(code).lower())
        await hands.press(Key.KEY_ENTER)
        hands.mode = mode
        screen = await self.screen(MansionScreen)
        assert screen.run == class_run(code, 1, screen.house.holders) != own
        assert (await self.quit_and_resume(MansionScreen)).run.seed == code.stream_seed
        await self.leave_by("%ToMap")
        await self.screen(WorldMap)
        assert session.class_code is None

    async def export(self, screen):
        await self.pick(screen)
        await self.until(lambda: screen.has_node("Notice"))
        await self.album.shoot("exported")
        await self.hands.push(screen.get_node("Notice").proceed)

    async def launch_with(self, code):
        """As `play --class-code` does, for the player who has not seen the set."""
        self.session.launch = replace(self.session.launch, class_code=str(code))
        self.session.has_played = False
        self.hands.tree.change_scene_to_file(TITLE_SCREEN)
        screen = await self.screen(ClassScreen)
        assert self.session.profile.name == "Second"
        assert screen.panel.attempt.puzzle == puzzles_of(code)[0]

    async def report(self):
        await self.curtain.change_screen(TITLE_SCREEN)
        title = await front_door.reach_title(self.hands, self.session)
        await self.album.shoot("title")
        await self.hands.push(title.export)
        await self.export(title)
        exported = sorted(path.name for path in self.folder.glob("numerola-*.json"))
        assert len(exported) == 2, "the second export replaced the first"
        await self.open_teachers_window()
        page = self.window.reports
        await self.hands.push(self.window.reports_tab)
        await self.work(page, page.device)
        await self.album.shoot("reports")
        for button, names in ((page.files, exported), (page.folder, ())):
            await self.hands.push(button)
            await self.pick(self.window, *names)
            await self.until(lambda: not page.busy)
        pages = sorted(self.folder.glob("Numerola/*/report.html"))
        assert {path.as_uri() for path in pages} == set(self.opened[-3:])
        tables = [path.with_name("mastery.csv").read_text("utf-8") for path in pages]
        assert all("Second" in path.read_text("utf-8") for path in pages)
        assert len(set(tables)) == 2, "only this device's report has the first pupil"
