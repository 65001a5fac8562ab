"""Typed UTF-8 as the ASCII that the fonts have."""

# ruff: noqa: RUF001 - look-alikes are the subject.

# Each group is a spelling in ASCII, a colon, and the characters that get it.
_GROUPS = (
    "|A:ÀÁÂÃÄÅĀĂĄǍǞǠǺȀȂȦḀẠẢẤẦẨẪẬẮẰẲẴẶ|a:àáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặª|B:ḂḄḆ|b:ḃḅḇ|C:ÇĆĈĊČḈ|c:çćĉċčḉ"
    "|D:ĎḊḌḎḐḒĐÐ|d:ďḋḍḏḑḓđð|E:ÈÉÊËĒĔĖĘĚȄȆȨḔḖḘḚḜẸẺẼẾỀỂỄỆƏ|e:èéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệə|F:Ḟ|f:ḟ|G:ĜĞĠĢǦǴḠ"
    "|g:ĝğġģǧǵḡ|H:ĤȞḢḤḦḨḪĦ|h:ĥȟḣḥḧḩḫẖħ|I:ÌÍÎÏĨĪĬĮİǏȈȊḬḮỈỊ|i:ìíîïĩīĭįǐȉȋḭḯỉịı|J:Ĵ|j:ĵǰ|K:ĶǨḰḲḴ"
    "|k:ķǩḱḳḵĸ|L:ĹĻĽḶḸḺḼĿŁ|l:ĺļľḷḹḻḽŀł|M:ḾṀṂ|m:ḿṁṃ|N:ÑŃŅŇǸṄṆṈṊŊ|n:ñńņňǹṅṇṉṋŉŋ"
    "|O:ÒÓÔÕÖŌŎŐƠǑǪǬȌȎȪȬȮȰṌṎṐṒỌỎỐỒỔỖỘỚỜỞỠỢØǾ|o:òóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợøǿº|P:ṔṖ|p:ṕṗ"
    "|R:ŔŖŘȐȒṘṚṜṞ|r:ŕŗřȑȓṙṛṝṟ|S:ŚŜŞŠȘṠṢṤṦṨ|s:śŝşšșṡṣṥṧṩſ|T:ŢŤȚṪṬṮṰŦ|t:ţťțṫṭṯṱẗŧ"
    "|U:ÙÚÛÜŨŪŬŮŰŲƯǓǕǗǙǛȔȖṲṴṶṸṺỤỦỨỪỬỮỰ|u:ùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự|V:ṼṾ|v:ṽṿ|W:ŴẀẂẄẆẈ|w:ŵẁẃẅẇẉẘ"
    "|X:ẊẌ|x:ẋẍ|Y:ÝŶŸȲẎỲỴỶỸ|y:ýÿŷȳẏẙỳỵỷỹ|Z:ŹŻŽẐẒẔ|z:źżžẑẓẕ"
    "|AE:ÆǢǼ|ae:æǣǽ|OE:Œ|oe:œ|IJ:Ĳ|ij:ĳ|Th:Þ|th:þ|SS:ẞ|ss:ß|ff:ﬀ|fi:ﬁ|fl:ﬂ"
    "|':‘’‚‛′‹›ʻʼ´|\":“”„‟″«»|-:‐‑‒–—―−•|...:…|.:·|!:¡|?:¿|x:×|/:÷⁄|EUR:€|GBP:£|TM:™|1/2:½"
    "| :\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000|:\u00ad\u200b\u200c\u200d\u2060\ufe0f\ufeff|"
).encode()
_FIRST_FOLLOWER, _FIRST_LEADER = 0x80, 0xC0  # the later bytes of a character in UTF-8, and the first
# A Mac can send a letter and its accent apart.
_FIRST_ACCENT, _LAST_ACCENT = b"\xcc\x80", b"\xcd\xaf"


def _is_follower(byte: int) -> bool:
    return _FIRST_FOLLOWER <= byte < _FIRST_LEADER


def _spelling(character: bytes) -> bytes:
    if character[0] < _FIRST_FOLLOWER:
        return character
    if _FIRST_ACCENT <= character <= _LAST_ACCENT:
        return b""
    at = _GROUPS.find(character)
    # One that is cut short can match a part of another.
    if at < 0 or _is_follower(character[0]) or _is_follower(_GROUPS[at + len(character)]):
        return b"?"
    start = _GROUPS.rfind(b"|", 0, at) + 1
    return _GROUPS[start : _GROUPS.find(b":", start)]


def in_ascii(line: bytes) -> bytes:
    """What has no such spelling becomes one `?`. The line need not be valid UTF-8."""
    characters: list[bytes] = []
    for byte in line:
        if _is_follower(byte) and characters and characters[-1][0] >= _FIRST_LEADER:
            characters[-1] += bytes((byte,))
        else:
            characters.append(bytes((byte,)))
    return b"".join([_spelling(character) for character in characters])
