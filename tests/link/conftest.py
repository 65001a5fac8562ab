import pytest

from tests.support.room import Room


@pytest.fixture
def room():
    with Room() as room:
        yield room
        assert [person.problems() for person in room.people] == [[]] * len(room.people)
