"""Rate limits stop a guesser, and let a class through."""

from concurrent.futures import ThreadPoolExecutor

from api_players import Caller
from servers import running_server


def game(server, run, address="192.0.2.200", **headers):
    return Caller(server, **{"X-Game-Run": run, "X-Forwarded-For": address}, **headers)


def test_guesses_at_a_name_stop_for_their_source_alone(school, kid):
    guessers = [game(school, "guesser", Host=f"localhost:{n}") for n in range(1, 10)]
    spellings = [kid.name.upper(), kid.name.lower(), kid.name.title()]
    answers = [guesser.log_in(spellings[n % 3], "guess") for n, guesser in enumerate(guessers)]
    assert answers == ["wrong_login"] * 8 + ["rate_limited"]
    assert guessers[0].log_in(kid.name) == "rate_limited"
    assert game(school, "owner").log_in(kid.name) is None
    assert guessers[0].log_in(Caller(school).sign_up().name) is None


def test_guesses_at_one_name_stop_whatever_the_headers_say(school, kid):
    spellings = [kid.name.upper(), kid.name.lower(), kid.name.replace("i", "ı")]
    answers = [
        game(school, str(n), f"192.0.2.{n}", Host=f"localhost:{n}").log_in(spellings[n % 3], "x")
        for n in range(1, 42)
    ]
    assert answers == ["wrong_login"] * 40 + ["rate_limited"]


def test_one_game_cannot_use_up_the_guesses_of_its_class(school, kid):
    answers = [game(school, "pest", "192.0.2.201").log_in(f"Kid{n}", "x") for n in range(31)]
    assert answers == ["wrong_login"] * 30 + ["rate_limited"]
    assert game(school, "owner", "192.0.2.201").log_in(kid.name) is None


def use_up_resets(server, forwarded):
    """Ask for one more than an address may, and give the last answer."""
    for n in range(101):
        asker = Caller(server, **{"X-Forwarded-For": forwarded.format(n)})
        answer = asker("POST", "password-reset", email=f"{n}@school.test")
    return answer


def test_a_class_shares_one_address_and_a_header_does_not_change_it(tmp_path, mail):
    def arrive(number):
        kid = Caller(server).sign_up(f"Pupil-{number}")
        return kid.log_in(kid.name, "a typo"), kid.log_in(kid.name)

    with running_server(tmp_path, **mail.environment) as server, ThreadPoolExecutor(6) as pool:
        assert list(pool.map(arrive, range(35))) == [("wrong_login", None)] * 35
        assert use_up_resets(server, "192.0.2.{}") == {"error": "rate_limited"}


def test_a_trusted_proxy_is_believed_only_about_the_address_that_it_added(school):
    assert use_up_resets(school, "192.0.2.{}, 198.51.100.1") == {"error": "rate_limited"}
    neighbour = Caller(school, **{"X-Forwarded-For": "198.51.100.2"})
    assert neighbour("POST", "password-reset", email="new@school.test") == {}
