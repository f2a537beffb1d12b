import copy
import pickle

import pytest

from lrviz.core.base.errors import InputError
from lrviz.core.base.wording import Phrase, joined, listed
from lrviz.files.importing.selection import Selection, to_dataset
from lrviz.files.tables import read_text


def bracketed(text):
    """Said again from its templates, as the window does, with each phrase in brackets."""
    if not isinstance(text, Phrase):
        return text
    fields = {name: bracketed(each) for name, each in text.fields.items()}
    template = getattr(text, "english", text.template)
    return f"[{template.format(**fields) if fields else template}]"


def test_a_phrase_is_its_english_and_keeps_the_phrases_inside_it():
    phrase = Phrase("{count:,} in {names}", count=1200, names=listed(["a", "b", "c"], 2))
    assert phrase == "1,200 in “a”, “b” and 1 more"
    assert bracketed(phrase) == "[1,200 in [[“a”[, ]“b”] and [1 more]]]"


def test_braces_in_the_users_text_are_never_taken_for_fields():
    phrase = Phrase("Took {name}.", name=joined("{", ["{name}", "{0}", "}"]))
    assert phrase == "Took {name}{{0}{}."
    assert bracketed(phrase) == "[Took [{name}{{0}{}].]"


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_of_a_phrase_is_plain_text(clone):
    message = clone(InputError(Phrase("Took {name}.", name="{x}"))).args[0]
    assert (type(message), message) == (str, "Took {x}.")


def test_notes_and_errors_about_a_table_reach_the_window_as_phrases():
    table = read_text("id,x,y\n1,1,a\n2,,b\n3,3,a\n4,4,b\n")
    assert [bracketed(note) for note in to_dataset(table, Selection("y")).notes] == [
        "[Left out [“id”] ([identifier]).]",
        "[Dropped 1 row with a missing cell ([[1 in “x”]]).]",
    ]
    with pytest.raises(InputError) as caught:
        read_text('x,y\n1,a\n2,b\n3,"a\n')
    assert bracketed(caught.value.args[0]).startswith("[A quote that opens in row 4 ")
