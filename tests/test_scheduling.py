"""xdist's own scheduler is driven with stand-ins for its workers."""

from types import SimpleNamespace

from scheduling import Scheduling, turn_of

TESTS = [
    "tests/engine/game/test_scenarios.py::test_a",
    "tests/engine/ports/test_apk.py::test_a",
    "tests/engine/ports/test_unpacker.py::test_a",
    "tests/numerola/rules/test_many.py::test_a",
    "tests/numerola/rules/test_many.py::test_b",
    "tests/numerola/rules/test_many.py::test_c",
]


class Worker:
    shutting_down = False

    def __init__(self):
        self.gateway, self.batches = SimpleNamespace(id="gw"), []

    def send_runtest_some(self, indices):
        self.batches.append(indices)

    def shutdown(self):
        self.shutting_down = True


def test_long_files_go_first_and_a_folder_that_shares_a_build_goes_to_one_worker():
    assert sorted(TESTS[3:] + TESTS[1:3] + TESTS[:1], key=turn_of) == TESTS
    options = SimpleNamespace(loadscopereorder=True)
    config = SimpleNamespace(option=options, getvalue=lambda name: ["2*popen"])
    scheduling, workers = Scheduling(config, None), [Worker(), Worker()]
    for worker in workers:
        scheduling.add_node(worker)
        scheduling.add_node_collection(worker, TESTS)
    scheduling.schedule()
    assert [worker.batches for worker in workers] == [[[0], [3, 4, 5]], [[1, 2]]]
