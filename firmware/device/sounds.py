"""The game's tunes, for `Hardware.play`. Each note is a pitch in Hz and a length in ms."""

from micropython import const

# Small buzzers give little below 400 Hz.
_REST = const(0)
_G4 = const(392)
_A4 = const(440)
_C5 = const(523)
_D5 = const(587)
_E5 = const(659)
_G5 = const(784)
_A5 = const(880)
_C6 = const(1047)
_E6 = const(1319)
_G6 = const(1568)

CARD = ((_G5, 20),)
TURN = ((_E5, 50), (_A5, 90))
POINTS = ((_D5, 70), (_A4, 130))
BROKEN = ((_E6, 40), (_REST, 20), (_C6, 40), (_REST, 20), (_A5, 70))
QUEEN = ((_A4, 110), (_G4, 110), (_REST, 30), (_G4, 220))
REFUSED = ((_G4, 50), (_REST, 30), (_G4, 50))
MOON = ((_C5, 80), (_E5, 80), (_G5, 80), (_C6, 80), (_E6, 80), (_G6, 280))
WIN = ((_G5, 100), (_C6, 100), (_E6, 100), (_G6, 180), (_E6, 100), (_G6, 300))
LOSE = ((_E5, 160), (_C5, 160), (_A4, 320))
REWARD = ((_C6, 60), (_G6, 60), (_E6, 60), (_G6, 200))
