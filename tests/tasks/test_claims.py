import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from longitude.tasks.claims import claims

pytest.importorskip("scispacy", reason="needs the nlp extra")


def read(text):
    return ", ".join(each.words if each.stance == "has" else f"{each.stance} {each.words}" for each in claims(text))


@pytest.mark.parametrize(
    ("text", "claimed"),
    [
        ("Has T2DM and high blood pressure.", "T2DM, high blood pressure"),
        ("No asthma.", "denied asthma"),
        ("She doesn't have asthma but has gout.", "denied asthma, gout"),
        ("Denies tobacco, asthma, gout or CKD.", "denied asthma, denied gout, denied CKD"),
        ("Asthma was ruled out. Gout.", "denied Asthma, Gout"),
        ("Hypertension, no diabetes, asthma.", "Hypertension, denied diabetes, asthma"),
        ("Diabetes without complications, gout", "Diabetes, gout"),
        ("Never smoker with asthma, not on albuterol.", "asthma, denied albuterol"),
        ("Asthma (not well controlled), gout", "Asthma, gout"),
        ("Gout, no flares, on allopurinol", "Gout, allopurinol"),
        ("No known drug allergies, takes metformin", "No known drug allergies, metformin"),
        ("Mother had a stroke, and he has gout.", "relative stroke, gout"),
        ("Gout; migraine in her father", "Gout, relative migraine"),
        ("Family history: migraine; gout. Asthma.", "relative migraine, relative gout, Asthma"),
        ("**Family history:**\n- gout\n\n**Problems:**\n- asthma", "relative gout, asthma"),
        ("## Allergies\n- penicillin\n## Drugs\n- metformin", "allergy penicillin, metformin"),
        ("Takes metformin, penicillin allergy.", "metformin, allergy penicillin"),
        ("Allergic rhinitis on loratadine", "Allergic rhinitis, loratadine"),
        ("Past medical history: gout on allopurinol", "gout, allopurinol"),
        ("Stopped sertraline and started bupropion.", "stopped sertraline, bupropion"),
        ("Switched from sertraline to bupropion", "stopped sertraline, bupropion"),
        ("sertraline (stopped 2019), bupropion", "stopped sertraline, bupropion"),
        ("No home O2. Albuterol.", "Albuterol"),
        ("Allergy/intolerance: azithromycin (mild)", "allergy azithromycin"),
        ("Hyperlipidaemia, inguinal hernia repair", "Hyperlipidaemia, inguinal hernia, inguinal hernia repair"),
        ("# Gout, no flares\nallopurinol", "Gout, allopurinol"),
        ("Past history: GERD (omeprazole)", "GERD, omeprazole"),
        ("Prior stroke treated with aspirin", "stroke, aspirin"),
        ("Takes cetirizine for allergies", "cetirizine"),
        ("Appendicitis without complications and appendectomy", "Appendicitis, appendectomy"),
        ("With no admissions and chronic GERD, gout and obesity.", "GERD, gout, obesity"),
        ("simvastatin was replaced by atorvastatin", "stopped simvastatin, atorvastatin"),
        ("Diabetes: no. Gout: no flares.", "denied Diabetes, Gout"),
        ("Has gout. Allergies:\n- penicillin\n\nmetformin", "gout, allergy penicillin, metformin"),
        ("Prior pneumonia.", "pneumonia"),
        ("Rule out pneumonia", "asked pneumonia"),
        ("Had a pneumonia vaccine and colon cancer screening.", ""),
        ("Hidradenitis suppurativa (HdS). No HdS.", "Hidradenitis suppurativa, HdS, denied HdS"),
        ("Ms. Lee has MS, as of 2019.", "MS"),
    ],
)
def test_what_a_text_claims(text, claimed):
    assert read(text) == claimed


@given(
    st.lists(st.sampled_from([*"():;,.\n#*|", " ", "no ", "gout", "mother ", "A (B)", "\ud800", "\ue000"])).map("".join)
)
def test_any_text_can_be_read(text):
    assert all(each.words.lower() == "gout" for each in claims(text))


@pytest.mark.parametrize("package", ["scispacy", "negspacy"])
def test_without_a_package_free_text_is_refused_and_never_scored_another_way(few, package):
    program = f"""
import sys
sys.modules[{package!r}] = None
from longitude import LongitudeError, Task
for name in ("problem-list", "summary"):
    task = Task({str(few)!r}, name)
    try:
        print(len(task[0].messages()), task[0].score("gout").status)
    except LongitudeError as error:
        print(error)
"""
    scored, refused = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert scored == "3 scored"
    assert package in refused
    assert 'pip install "longitude[nlp]"' in refused
