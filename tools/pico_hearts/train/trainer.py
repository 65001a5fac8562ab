"""The schedule of a training run."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from hearts_core.players import Player, make_player
from pico_hearts.train.decisions import CRITIC, GUESS, PASS, PLAY, PLAYOUT, VALUE
from pico_hearts.train.defence import Threat, defend
from pico_hearts.train.desk import Policy, make_desk, margin
from pico_hearts.train.ducker import Ducker
from pico_hearts.train.exploiter import Exploiter, exploit
from pico_hearts.train.guessing import watch
from pico_hearts.train.imitation import imitate, take_lessons
from pico_hearts.train.league import FIRST_SHOOTER, OWN, PLAYERS, Tables, blind_to_moons
from pico_hearts.train.learner import SHARDS, Learner
from pico_hearts.train.network import Floats, Layers
from pico_hearts.train.self_play import Networks, Tuning, learn
from pico_hearts.train.shooters import SHOOTERS
from pico_hearts.train.situations import situations

_SITUATIONS = 8192
_LESSON_BATCH, _LESSON_RATE = 32, 0.004
_EXPLOITER_RATE = 0.001
_SHOOTERS = PLAYERS[FIRST_SHOOTER:]


@dataclass(frozen=True)
class Schedule:
    """A pair is the value at the start and at the end."""

    batches: int = 28_000
    hands: int = 256  # in a batch
    hands_with_trials: int = 96  # which take about as long
    lessons: int = 8000
    lesson_rounds: int = 5
    policy_rate: tuple[float, float] = (0.0015, 0.00001)
    critic_rate: tuple[float, float] = (0.0012, 0.00001)
    pull: tuple[float, float] = (0.15, 0.02)
    patience: float = 0.55
    tables: Tables = field(default_factory=Tables)
    exploiting: int = 32  # the exploiter's own hands, beside each batch
    defending: int = 16  # hands against a shooter, beside each batch with trials
    aversion: float = 50.0  # what a moon costs a defender in those, beyond its points
    search_from: float = 0.4  # the share of the run after which `value` and `playout` learn too
    trials_from: float = 0.6
    watched_hands: int = 200_000  # for `guess`, at the end
    warm_up: float = 0.0  # the share of the run in which the policy waits for the critic


# For going on from trained weights, which come without their critic.
SECOND_ROUND = Schedule(
    batches=24_000,
    policy_rate=(0.001, 0.00001),
    pull=(0.09, 0.02),
    search_from=0.3,
    trials_from=0.45,
    watched_hands=400_000,
    warm_up=0.04,
)


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done


class Trainer:
    """All that a run has learnt is in `learners` and `batches`."""

    def __init__(self, schedule: Schedule, seed: int) -> None:
        self.schedule = schedule
        self.seed = seed
        self.batches = 0
        generator = np.random.default_rng(seed)
        shapes = {"critic": CRITIC, "value": VALUE, "exploiter critic": VALUE}
        for player in PLAYERS:
            shapes |= {f"{player} play": PLAY, f"{player} playout": PLAYOUT, f"{player} pass": PASS}
        self.learners = {name: Learner(shape, generator) for name, shape in shapes.items()}
        self.learners["guess"] = Learner(GUESS, generator)
        self._desks = [make_desk() for _ in range(SHARDS)]
        self._situations = situations(_SITUATIONS, seed)
        self._first_hands = situations(4, seed, varied=False)

    def _pair(self, player: str) -> tuple[Learner, Learner]:
        return self.learners[f"{player} play"], self.learners[f"{player} pass"]

    def policy(self, player: str = "own") -> Policy:
        return Policy(*(learner.weights for learner in self._pair(player)))

    def networks(self, player: str) -> list[Floats]:
        """In the order of a file of weights."""
        names = (f"{player} play", "own playout", f"{player} pass", "value", "guess")
        return [self.learners[name].flat for name in names]

    def start_from(self, networks: Sequence[Floats]) -> None:
        for own, given in zip(self.networks("own"), networks, strict=True):
            own[:] = given

    def _gradient(self, player: str, shard: int) -> Policy:
        return Policy(*(learner.gradients[shard] for learner in self._pair(player)))

    def copy_opponents(self) -> None:
        classic = make_player("classic")
        self._copy("classic", [classic])
        self._copy("easy", [make_player("easy", self.seed)])
        self._copy("ducker", [Ducker()])
        self._copy("shooter", [shooter() for shooter in SHOOTERS], classic)
        for exploiter, shooter in zip(self._pair("exploiter"), self._pair("shooter"), strict=True):
            exploiter.flat[:] = shooter.flat

    def _copy(self, name: str, teachers: Sequence[Player], foil: Player | None = None) -> None:
        lessons = take_lessons(teachers, foil, self.schedule.lessons, self.seed)
        batches = np.array_split(lessons, len(lessons) // _LESSON_BATCH) * self.schedule.lesson_rounds
        for number, batch in enumerate(batches):
            imitate(batch, self.policy(name), self._gradient(name, 0), self._desks[0])
            for learner in self._pair(name):
                learner.step(_LESSON_RATE * (1 - number / len(batches)))

    def _copy_own(self) -> None:
        """Bring `plain` and `careless` up to date."""
        for name, source in (
            ("plain play", "own play"),
            ("plain pass", "own pass"),
            ("careless play", "own play"),
            ("careless pass", "ducker pass"),
        ):
            self.learners[name].flat[:] = self.learners[source].flat
        blind_to_moons(PLAY, self.learners["careless play"].flat)

    def run(self, threads: int) -> Iterator[int]:
        """Train on, giving the count after each batch. The run may be left at any of those."""
        schedule, learners = self.schedule, self.learners
        with ThreadPoolExecutor(threads) as pool:
            while self.batches < schedule.batches:
                done = self.batches / schedule.batches
                tuning = Tuning(
                    _between(schedule.pull, done),
                    schedule.patience,
                    np.array(schedule.tables, np.float32),
                    done >= schedule.trials_from,
                    done >= schedule.search_from,
                )
                if not tuning.trials or not self.batches:
                    self._copy_own()
                seeds = np.random.default_rng((self.seed, self.batches)).integers(1 << 31, size=SHARDS)
                list(pool.map(self._learn, range(SHARDS), [tuning] * SHARDS, seeds.tolist()))
                policy_rate = _between(schedule.policy_rate, done) if done >= schedule.warm_up else 0.0
                rates = dict.fromkeys(self._pair("own"), policy_rate)
                rates |= dict.fromkeys(
                    (*self._pair("exploiter"), learners["exploiter critic"]), _EXPLOITER_RATE
                )
                rates[learners["critic"]] = _between(schedule.critic_rate, done)
                if tuning.trains_search:
                    rate = _between(
                        schedule.critic_rate, (done - schedule.search_from) / (1 - schedule.search_from)
                    )
                    playouts = (learners[f"{player} playout"] for player in PLAYERS)
                    rates |= dict.fromkeys((learners["value"], *playouts), rate)
                list(pool.map(Learner.step, rates, rates.values()))
                self.batches += 1
                yield self.batches

    def _for_self_play(self, part: Callable[[Learner], Layers]) -> Networks:
        return Networks(
            tuple(Policy(*map(part, self._pair(player))) for player in PLAYERS),
            tuple(part(self.learners[f"{player} playout"]) for player in PLAYERS),
            part(self.learners["critic"]),
            part(self.learners["value"]),
        )

    def _learn(self, shard: int, tuning: Tuning, seed: int) -> None:
        nets = self._for_self_play(lambda learner: learner.weights)
        gradient = self._for_self_play(lambda learner: learner.gradients[shard])
        hands = self.schedule.hands_with_trials if tuning.trials else self.schedule.hands
        learn(nets, gradient, self._desks[shard], self._situations, tuning, hands // SHARDS, seed)
        self._exploit(shard, self.schedule.exploiting // SHARDS, seed + 1)
        if tuning.trials:
            for number, name in enumerate(_SHOOTERS):
                critic = self.learners["exploiter critic"].weights
                defend(
                    nets,
                    Threat(PLAYERS.index(name), critic, self.schedule.aversion),
                    gradient.policies[OWN].playing,
                    self._desks[shard],
                    self._situations,
                    tuning.pull,
                    self.schedule.defending // SHARDS // len(_SHOOTERS),
                    seed + 2 + number,
                )

    def _exploit(self, shard: int, hands: int, seed: int) -> int:
        critic = self.learners["exploiter critic"]
        exploiter = Exploiter(self.policy("exploiter"), critic.weights)
        gradient = Exploiter(self._gradient("exploiter", shard), critic.gradients[shard])
        return int(
            exploit(exploiter, self.policy(), gradient, self._desks[shard], self._first_hands, hands, seed)
        )

    def learn_to_guess(self) -> None:
        generator = np.random.default_rng(self.seed)
        guess, tape = self.learners["guess"], GUESS.tape()
        others = PLAYERS[OWN + 1 :]
        batches = self.schedule.watched_hands // _LESSON_BATCH
        for number, seed in enumerate(generator.integers(1 << 31, size=batches).tolist()):
            players = (self.policy(), self.policy(others[number % len(others)]))
            watch(
                guess.weights,
                guess.gradients[0],
                tape,
                players,
                self._desks[0],
                self._situations,
                _LESSON_BATCH,
                seed,
            )
            guess.step(_LESSON_RATE * (1 - number / batches))

    def margin_over(self, player: str, deals: int) -> float:
        return float(margin(self.policy(), self.policy(player), self._desks[0], self._first_hands, deals, 0))

    def exploiters_moons(self, hands: int) -> float:
        """Their share of its hands against the networks alone."""
        moons = self._exploit(0, hands, 0)
        for learner in (*self._pair("exploiter"), self.learners["exploiter critic"]):
            learner.forget_gradients()
        return moons / hands
