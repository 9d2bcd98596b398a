import pickle
import re
from pathlib import Path

import pytest

import kalooki.words
from kalooki import HouseRules, Refusal
from kalooki.cards.house_rules import OPTIONS
from kalooki.words import ENGLISH, LANGUAGES, Message, language_named
from kalooki.words.catalogues import catalogue

FOLDER = Path(kalooki.words.__file__).parent
TOPICS = sorted({file.stem for file in FOLDER.glob("*/*.json")} - {"language"})


def fields(pattern):
    return set(re.findall(r"\{(\w+)(?:\}|, plural)", pattern))


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_says_everything_with_the_same_values(language, topic):
    english, other = catalogue(ENGLISH, topic), catalogue(language, topic)
    assert list(other) == list(english)
    for name, pattern in other.items():
        assert fields(pattern) == fields(english[name]), name
        assert not re.search("'[{}]", pattern.replace("''", "")), f"{name}: ICU would quote a field"
        for form in catalogue(language, "language")["forms"] * ("plural," in pattern):
            assert f" {form} {{" in pattern, name
        text = Message(f"{topic}.{name}", **dict.fromkeys(fields(pattern), 7)).text(language)
        assert not re.search(r"\{\w+[,}]", text), name


def test_plurals():
    def words(language):
        counts = (1, 2, 5, 12, 22, 0)
        return [Message("rules.points", points=n).text(language).split()[1] for n in counts]

    assert words("pl") == ["punkt", "punkty", "punktów", "punktów", "punkty", "punktów"]
    assert words("en") == words("tlh") == ["point", *["points"] * 5]


def test_values_stay_text_and_messages_nest():
    cause = Refusal("bad-notation", "one-card", text="{field} # ''")
    refusal = Refusal("bad-position", "unreadable", field="hand", cause=cause.words)
    assert str(refusal) == "in 'hand': '{field} # ''' should be one card"
    assert pickle.loads(pickle.dumps(refusal)).message("pl_PL").startswith("w polu 'hand'")


@pytest.mark.parametrize("name", ["PL", "pl_PL.UTF-8", "pl-PL;q=0.8", "Polish_Poland", " polski"])
def test_a_language_by_any_of_its_names(name):
    assert language_named(name) == "pl"


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_every_house_rule_has_its_words_and_its_limits(option):
    named = [f"{option.name}.{c}" for c in option.choices if isinstance(c, str)] or [option.name]
    assert {option.name, *(f"{n}.explained" for n in named)} <= set(catalogue(ENGLISH, "rules"))
    for value in option.choices or (option.least, option.most):
        assert HouseRules.of({option.name: value}).to_json()[option.name] == value
    for value in (option.least - 1, option.most + 1, "x"):
        with pytest.raises(Refusal, match=option.name):
            HouseRules.of({option.name: value})
