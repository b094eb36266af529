import pytest

from scholarkg.language.bylines import split_byline
from scholarkg.language.signatures import role_of

LISTS = {
    "A. B. Smith*, Jo de Wit† and X Consortium": "A. B. Smith|Jo de Wit|X Consortium",
    "Smith, J. A., Jr., & Wit, J. de": "J. A. Smith Jr.|J. de Wit",
    "Okafor, M., & Pike, S., III.": "M. Okafor|S. Pike III",
    "Smith JA, de Wit J": "J. A. Smith|J. de Wit",
    "Okafor M, Fry AL 3rd, Weber J.": "M. Okafor|A. L. Fry III|J. Weber",
    "Smith JR, Petrov IV, Lind LI": "J. R. Smith|I. V. Petrov|L. I. Lind",
    "SMITH John; Gabriel GARCÍA MÁRQUEZ; LI Wei": "John Smith|Gabriel García Márquez|Wei Li",
    "OKAFOR, Mira; McBRIDE, J.": "Mira Okafor|J. McBRIDE",
    "Mira Okafor, Jonas Weber et al.": "Mira Okafor|Jonas Weber",
    "王伟，李娜，等": "王伟|李娜",
    "王伟 李娜 张小明": "王伟|李娜|张小明",
    "Иванов И.И., Петров П.П.": "И. И. Иванов|П. П. Петров",
    "with Mira Okafor und Jonas Weber": "Mira Okafor|Jonas Weber",
    "(joint with Mira Okafor and Jonas Weber)": "Mira Okafor|Jonas Weber",
    "Prof. Dr. Mira Okafor (MIT, USA) y Jonas Weber": "Mira Okafor|Jonas Weber",
    "Dr. Ir. Mira Okafor, Univ.-Prof. Dr. rer. nat. Phil Weber": "Mira Okafor|Phil Weber",
    "DR Jones, MS Lind": "DR Jones|MS Lind",
    "José Ortega y Gasset": "José Ortega y Gasset",
    "Mira Okafor, Sukarti, Jonas Weber": "Mira Okafor|Sukarti|Jonas Weber",
    "Okafor, Mira, Jonas Weber, and Eva Lind": "Mira Okafor|Jonas Weber|Eva Lind",
    "Okafor, Mira, Weber, Jonas": "Mira Okafor|Jonas Weber",
    "García Márquez, Gabriel José; Okafor, Mira": "Gabriel José García Márquez|Mira Okafor",
    "Okafor, Weber, Berg and Lind": "Okafor|Weber|Berg|Lind",
    "Okafor, M. Weber, J., Lind, E.": "M. Okafor|J. Weber|E. Lind",
    "Mira Okafor, PhD, Jonas Weber, MD, Eva Lind, M.Sc.": "Mira Okafor|Jonas Weber|Eva Lind",
    "Mira Okafor1,2, Jonas Weber³": "Mira Okafor|Jonas Weber",
    "Okafor, M., Weber, J., … Lind, E. (Eds.)": "M. Okafor|J. Weber|E. Lind",
    "A. Aberg et al. (KELP Collaboration)": "A. Aberg|KELP Collaboration",
    "M. Okafor, on behalf of the TIDE Study Group": "M. Okafor|TIDE Study Group",
    "Consortium, Kelp Genome": "Kelp Genome Consortium",
    "Food and Agriculture Organization": "Food and Agriculture Organization",
    "C.-Z. Xu, Y. LI, P. d'Arcy": "C.-Z. Xu|Y. Li|P. d'Arcy",
    "": "",
}


@pytest.mark.parametrize(("text", "names"), LISTS.items())
def test_a_list_gives_its_names(text, names):
    assert "|".join(signed.name for signed in split_byline(text).names) == names


@pytest.mark.parametrize("tail", [" et al.", ", and others", " u. a.", ", …", " and 12 more authors"])
def test_a_list_may_be_cut_short(tail):
    byline = split_byline(f"Mira Okafor{tail}")
    assert ([signed.name for signed in byline.names], byline.more) == (["Mira Okafor"], True)


def test_what_stands_beside_a_name_is_kept_apart():
    text = "Mira Okafor (née Lind)*, Wei Wang 王伟,† Jonas Weber (co-first) and the Kelp Team"
    mira, wei, jonas, team = split_byline(text).names
    assert (mira.other_names, mira.marks) == (["Mira Lind"], ["*"])
    assert (wei.name, wei.other_names, wei.marks) == ("Wei Wang", ["王伟"], ["†"])
    assert role_of(jonas.marks) == "equal contribution"
    assert text[jonas.start : jonas.end] == "Jonas Weber (co-first)"
    assert (team.name, team.corporate, jonas.corporate) == ("Kelp Team", True, False)


def test_a_family_name_is_noted_only_where_it_would_be_misread():
    assert [s.family for s in split_byline("García Márquez, G., Wit, J. de").names] == [
        "García Márquez",
        None,
    ]
