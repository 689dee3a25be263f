"""Speech against a stand-in for Speech Dispatcher, which can be made to hang at any request."""

import socket
import socketserver
import tempfile
import threading
import time

import pytest

from numerola.services.speech_dispatcher import SpeechDispatcher

pytestmark = pytest.mark.skipif(not hasattr(socket, "AF_UNIX"), reason="the service is Linux's")

VOICES = "249-Finnish\tfi\tnone\r\n249-Finnish+whisper\tfi\twhisper\r\n249 OK VOICE LIST SENT"


class Line(socketserver.StreamRequestHandler):
    def handle(self):
        service, dictating = self.server, False
        for raw in self.rfile:
            service.heard.append(line := raw.decode().removesuffix("\r\n"))
            if service.hangs_at and line.startswith(service.hangs_at):
                self.rfile.read()
                return
            if dictating and line != ".":
                continue
            dictating = line == "SPEAK"
            reply = {"LIST SYNTHESIS_VOICES": VOICES, ".": service.after_words}.get(line, "200 OK")
            self.wfile.write(f"{reply}\r\n".encode())


@pytest.fixture
def service(monkeypatch):
    # A socket's path must be short.
    with (
        tempfile.TemporaryDirectory() as folder,
        socketserver.ThreadingUnixStreamServer(f"{folder}/s", Line) as server,
    ):
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/s")
        monkeypatch.setenv("PATH", folder)
        server.heard, server.hangs_at, server.after_words = [], None, "225-1\r\n225 OK QUEUED"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def voices_of(speech):
    until(lambda: speech.voices() is not None)
    return speech.voices()


def test_words_are_said_in_the_chosen_voice_until_the_service_tells_of_their_end(service):
    service.after_words += "\r\n702-1\r\n702-1\r\n702 END"
    speech = SpeechDispatcher(60)
    assert voices_of(speech) == [("Finnish", "fi")]
    speech.speak(".\r\nHyvä!", "Finnish")
    until(lambda: not speech.is_speaking())
    assert service.heard[-4:] == ["SET SELF SYNTHESIS_VOICE Finnish", "SPEAK", ".. Hyvä!", "."]


def test_new_words_break_off_the_old_and_nobody_elses(service):
    speech = SpeechDispatcher(60)
    speech.speak("one", "Finnish")
    until(lambda: "." in service.heard)
    speech.speak("two", "Finnish")
    until(lambda: {"two", "CANCEL SELF"} <= set(service.heard))
    assert speech.is_speaking()
    speech.stop()
    assert not speech.is_speaking()


@pytest.mark.parametrize("request_", ["SET SELF CLIENT_NAME", "SPEAK", ".", "GET VOLUME"])
def test_a_service_that_hangs_holds_up_no_call_and_is_heard_again_later(service, request_, capsys):
    service.hangs_at, speech = request_, SpeechDispatcher(0.3)
    speech.speak("lost " * 99, "Finnish")
    assert speech.is_speaking()  # The call came back before the service was given up.
    until(lambda: not speech.is_speaking())
    assert "Nothing is read aloud" in capsys.readouterr().err
    service.hangs_at = None
    until(lambda: "found" in service.heard or (not speech.is_speaking() and speak(speech)))
    speech.stop()


def speak(speech):
    speech.speak("found", "Finnish")


def test_words_that_never_end_are_given_up(service):
    speech = SpeechDispatcher(0.2)
    speech.speak("a", "Finnish")
    until(lambda: not speech.is_speaking())


def test_a_service_that_hangs_or_is_missing_has_no_voices(service, monkeypatch):
    service.hangs_at = "LIST"
    assert voices_of(SpeechDispatcher(0.1)) == []
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{service.server_address}-missing")
    assert voices_of(SpeechDispatcher(0.1)) == []
