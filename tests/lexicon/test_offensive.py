import pytest

from workbench.antonemo.words import why_dropped
from workbench.hangman.secrets import everyday
from workbench.lexicon import Lexicon, as_language, is_offensive
from workbench.lexicon.shipped import GRAVELY, MILDLY, PLAINLY, offensive_words

# In each language: ordinary words and look-alikes; violence, drink and the body; sex, genitals, abuse,
# incest, prostitution and insults, with a rare inflection; slurs and obscenities.
LEVELS = {
    "en": {
        0: "assess grape cumin therapist cocktail spice snigger",
        MILDLY: "murder vodka bra abortion",
        PLAINLY: "erotic testicle molested incestuous prostitute idiot masturbatory",
        GRAVELY: "piss cock tits ass chink dyke rape penis nazi porn fuck nigger",
    },
    "es": {
        0: "caliente negro leche computadora disputa sexto violin viola anales mama pollo judio",
        MILDLY: "asesinato vodka bragas aborto coger concha",
        PLAINLY: "orgasmo testículos pedófilo pederastia incesto violación prostituta imbécil masturbabais",
        GRAVELY: "puta mierda coño polla pene pendejo chingar maricón sudaca violador",
    },
    "fr": {
        0: "queue député culture violon violent conte baisse congénital sextant pissenlit chiot juif",
        MILDLY: "meurtre vodka culotte avortement sein",
        PLAINLY: "orgasme testicules pédophile inceste violeur prostituée chatte crétin masturbions",
        GRAVELY: "pute merde cul bite enculé pénis viol pédé bougnoule nègre",
    },
    "de": {
        0: "marsch barsch sextett analyse methoden vögel schwulst muckefuck kondominium juden",
        MILDLY: "mord wodka höschen abtreibung schwanz",
        PLAINLY: "orgasmus hoden kinderschänder pädophil inzest vergewaltigung bordell idiot masturbiertet",
        GRAVELY: "fotze ficken arschlöcher scheiße hure penis schwuchtel neger kanake",
    },
}
LEVELS["de-ae"] = LEVELS["de"]


def level_of(word, code):
    language = as_language(code)
    return sum(is_offensive(language.fold(word), language, level) for level in (MILDLY, PLAINLY, GRAVELY))


@pytest.mark.parametrize("code", LEVELS)
def test_each_kind_of_word_has_its_level(code):
    wanted = {word: level for level, words in LEVELS[code].items() for word in words.split()}
    assert {word: level_of(word, code) for word in wanted} == wanted


@pytest.mark.parametrize("code", LEVELS)
def test_look_alikes_stay_in_the_list(code):
    lexicon = Lexicon.default(language=code)
    assert [word for word in LEVELS[code][0].split() if word not in lexicon] == []


@pytest.mark.parametrize("code", LEVELS)
def test_no_secret_is_offensive(code):
    secrets = set(everyday(Lexicon.default(language=code), 3).words)
    assert len(secrets) > 20_000
    assert not secrets & offensive_words(code, MILDLY)


@pytest.mark.parametrize(
    ("code", "left_out", "kept"),
    [
        ("en", "fuck nigger", "cock"),
        ("es", "puta jodido maricón", "polla"),
        ("fr", "pute enculé bougnoule", "bite"),
        ("de", "fotze ficken neger", "muschi"),
    ],
)
def test_only_an_obscenity_with_an_innocent_sense_is_in_the_list(code, left_out, kept):
    lexicon = Lexicon.default(language=code)
    assert [word for word in left_out.split() if word in lexicon] == []
    assert kept in lexicon and level_of(kept, code) == GRAVELY


def test_junk_from_the_public_lists_moves_no_tiles():
    assert not {"FU", "WN", "ERO", "EVL", "GENI", "ORGA", "RERE", "UCK", "HEBE"} & offensive_words(
        "en", GRAVELY
    )


@pytest.mark.parametrize(
    ("code", "rude", "fair"),
    [("es", "INCESTO", "CALIENTE"), ("fr", "INCESTE", "GROS"), ("de", "INZEST", "NACKT")],
)
def test_the_antonemo_builder_drops_offensive_words_in_every_language(code, rude, fair):
    assert [why_dropped(word, as_language(code)) for word in (rude, fair)] == ["offensive", None]
