"""The schedule of a training run."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from hearts_core.brain.guess_features import CLUES_SIZE
from hearts_core.players import Player, make_player
from pico_hearts.train.decisions import CRITIC, GUESS, PASS, PLAY, VALUE
from pico_hearts.train.ducker import Ducker
from pico_hearts.train.guessing import watch
from pico_hearts.train.imitation import imitate, take_lessons
from pico_hearts.train.learner import SHARDS, Learner
from pico_hearts.train.self_play import Networks, Policy, Tuning, learn, make_desk, margin
from pico_hearts.train.situations import situations

_SITUATIONS = 8192
_LESSON_BATCH, _LESSON_RATE = 32, 0.004


@dataclass(frozen=True)
class Schedule:
    """A pair is the value at the start and at the end."""

    hands: int = 18_000_000
    batch: int = 512
    lessons: int = 20_000
    lesson_rounds: int = 5
    policy_rate: tuple[float, float] = (0.003, 0.00002)
    critic_rate: tuple[float, float] = (0.0015, 0.00002)
    pull: tuple[float, float] = (0.15, 0.02)
    patience: float = 0.55
    sparring: float = 0.5
    watched_hands: int = 200_000  # for `guess`, at the end
    value_from: float = 0.6  # the share of the run after which the device's value network learns too


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done


class Trainer:
    def __init__(self, schedule: Schedule, seed: int) -> None:
        self._schedule = schedule
        self._seed = seed
        self._generator = generator = np.random.default_rng(seed)
        self._desks = [make_desk() for _ in range(SHARDS)]
        self._situations = situations(_SITUATIONS, seed)
        self._first_hands = situations(4, seed, varied=False)
        self.playing, self.passing = Learner(PLAY, generator), Learner(PASS, generator)
        self.critic, self.value = Learner(CRITIC, generator), Learner(VALUE, generator)
        self.policy = Policy(self.playing.weights, self.passing.weights)
        # With one partner alone, the networks would learn its quirks.
        teachers = (make_player("classic"), make_player("easy", seed), Ducker())
        self.partners = tuple(self._copy(teacher, seed) for teacher in teachers)

    def _copy(self, teacher: Player, seed: int) -> Policy:
        playing, passing = Learner(PLAY, self._generator), Learner(PASS, self._generator)
        policy = Policy(playing.weights, passing.weights)
        gradient = Policy(playing.gradients[0], passing.gradients[0])
        lessons = take_lessons(teacher, self._schedule.lessons, seed)
        batches = np.array_split(lessons, len(lessons) // _LESSON_BATCH) * self._schedule.lesson_rounds
        for number, batch in enumerate(batches):
            imitate(batch, policy, gradient, self._desks[0])
            for learner in (playing, passing):
                learner.step(_LESSON_RATE * (1 - number / len(batches)))
        return policy

    def run(self, threads: int) -> Iterator[int]:
        """Train, giving the number of hands played after each batch."""
        schedule = self._schedule
        with ThreadPoolExecutor(threads) as pool:
            for played in range(0, schedule.hands, schedule.batch):
                done = played / schedule.hands
                pull, trains_value = _between(schedule.pull, done), done >= schedule.value_from
                tuning = Tuning(pull, schedule.patience, schedule.sparring, trains_value)
                seeds = self._generator.integers(1 << 31, size=SHARDS).tolist()
                list(pool.map(self._learn, range(SHARDS), [tuning] * SHARDS, seeds))
                self.playing.step(_between(schedule.policy_rate, done))
                self.passing.step(_between(schedule.policy_rate, done))
                self.critic.step(_between(schedule.critic_rate, done))
                if trains_value:
                    value_done = (done - schedule.value_from) / (1 - schedule.value_from)
                    self.value.step(_between(schedule.critic_rate, value_done))
                yield played + schedule.batch

    def _learn(self, shard: int, tuning: Tuning, seed: int) -> None:
        nets = Networks(self.policy, self.critic.weights, self.value.weights)
        policy_gradient = Policy(self.playing.gradients[shard], self.passing.gradients[shard])
        gradient = Networks(policy_gradient, self.critic.gradients[shard], self.value.gradients[shard])
        hands = self._schedule.batch // SHARDS
        learn(nets, self.partners, gradient, self._desks[shard], self._situations, tuning, hands, seed)

    def learn_to_guess(self) -> Learner:
        """From the policy as it ships, in bytes, so that this part can be done again from the files."""
        generator = np.random.default_rng(self._seed)
        guess, tape, clues = Learner(GUESS, generator), GUESS.tape(), np.zeros(CLUES_SIZE, np.int32)
        rounded = [
            each.shape.from_bytes(each.shape.to_bytes(each.flat)) for each in (self.playing, self.passing)
        ]
        policy = Policy(PLAY.layers(rounded[0]), PASS.layers(rounded[1]))
        batches = self._schedule.watched_hands // _LESSON_BATCH
        for number, seed in enumerate(generator.integers(1 << 31, size=batches).tolist()):
            players = (policy, self.partners[number % len(self.partners)])
            table = (players, self._desks[0], self._situations)
            watch(guess.weights, guess.gradients[0], tape, clues, *table, _LESSON_BATCH, seed)
            guess.step(_LESSON_RATE * (1 - number / batches))
        return guess

    def margin_over(self, theirs: Policy, deals: int) -> float:
        return float(margin(self.policy, theirs, self._desks[0], self._first_hands, deals, 0))
