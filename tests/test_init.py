import json

import pytest
import yaml

from helpers import ROOT, copy_bot, free_port, run
from rasa_rapport.api.config_edit import with_rapport
from rasa_rapport.config import check_config, class_of

OURS = ["LexicalGrounder", "AnaphoraResolver", "ReplyRouter"]
COMMENTED = """\
# Our bot
language: en  # English

pipeline:
# Words first
- name: WhitespaceTokenizer
-   name: DIETClassifier  # slow
    hidden_layers_sizes:
      text:
      - 64

# What to do
policies:
    - name: TEDPolicy
      # epochs: 5
importers:
  # The stock one
  - name: "RasaFileImporter"  # as it came
  - name: ours.Importer"""


def names(text, section):
    return list(map(class_of, yaml.safe_load(text)[section]))


@pytest.mark.parametrize(
    "text",
    [
        COMMENTED,
        "",
        "pipeline:\n# # No configuration\n#   - name: X\n\npolicies: null  # auto\n",
        "pipeline: []  # none\npolicies: ~\nimporters:\n",
        "pipeline: [{name: A},\n  {name: B, n: 1}]\nimporters: [{name: RasaFileImporter}]\n",
        "  language: en\n  pipeline: [  # few\n    {name: A},  # first\n  ]\n...\n",
        "pipeline:\n- name: A\n  n: &n 1\n- name: B\n  n: *n\npolicies:\n- name: C\n  n: *n\n",
        "---\npipeline:\n  -\n    name: A\n    text: |\n      one\n\npolicies:\n  - {name: B}\n",
    ],
)
def test_any_config_gains_the_pieces_once_and_keeps_its_comments(text):
    edited = with_rapport(text)
    check_config(yaml.safe_load(edited))
    assert with_rapport(edited) == edited
    assert all(line[line.index("#") :] in edited for line in text.splitlines() if "#" in line)
    for section in ("pipeline", "policies"):
        before = (yaml.safe_load(text) or {}).get(section) or []
        assert all(each in yaml.safe_load(edited)[section] for each in before)


def test_the_pieces_go_in_order():
    edited = with_rapport(COMMENTED)
    assert names(edited, "pipeline") == ["EPTagger", "WhitespaceTokenizer", "DIETClassifier", *OURS]
    assert names(edited, "policies") == ["TEDPolicy", "RulePolicy", "ERMemoryPolicy"]
    assert names(edited, "importers") == ["Importer", "RapportImporter"]
    assert "ReplyRouter\n\n# What to do\npolicies:" in edited


def test_an_automatic_pipeline_is_written_out_and_a_piece_that_is_there_stays():
    assert "DIETClassifier" in names(with_rapport("language: en"), "pipeline")
    partly = "language: es\npipeline:\n- name: rasa_rapport.AnaphoraResolver\n  threshold: 0.9\n"
    assert names(with_rapport(partly), "pipeline") == ["EPTagger", *OURS]
    assert "AnaphoraResolver" not in with_rapport("language: de")


def test_init_shows_its_diff_and_changes_nothing_in_a_dry_run_or_a_second_time(tmp_path):
    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    (tmp_path / "config.yml").write_bytes(COMMENTED.replace("\n", "\r\n").encode())
    (tmp_path / ".gitignore").write_text("models")
    before = contents()
    diff = run(tmp_path, "rapport", "init", "--dry-run").stdout
    assert "\n+- name: rasa_rapport.ReplyRouter\n" in diff and contents() == before
    run(tmp_path, "rapport", "init")
    after = contents()
    assert after[tmp_path / ".gitignore"] == b"models\n.rapport/\n"
    assert after[tmp_path / "config.yml"].count(b"\n") == after[tmp_path / "config.yml"].count(
        b"\r"
    )
    assert (tmp_path / "data/memory").is_dir()
    assert "Nothing was changed" in run(tmp_path, "rapport", "init").stdout
    assert contents() == after


def test_init_overwrites_nothing_where_the_config_is_missing(tmp_path):
    (tmp_path / "domain.yml").write_text("intents: [mine]")
    assert "no config.yml" in run(tmp_path, "rapport", "init", check=False).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["domain.yml"]


def test_doctor_passes_a_sound_bot_and_says_how_to_mend_each_fault(tmp_path, encoders):
    bot = copy_bot(ROOT / "tests" / "bot", tmp_path)
    assert "fault" not in run(bot, "rapport", "doctor").stdout
    config = (bot / "config.yml").read_text().replace("  - name: rasa_rapport.ERMemoryPolicy", "")
    (bot / "config.yml").write_text(config.replace("EPTagger", "EPTagger\n    spacy_model: xx_no"))
    (bot / "data/memory/faq.csv").write_text("question,answer\nHi,")
    url = f"redis://:secret@127.0.0.1:{free_port()}"
    result = run(bot, "rapport", "doctor", "--json", check=False, RAPPORT_REDIS_URL=url)
    faults = {e["check"]: e["detail"] for e in json.loads(result.stdout) if e["status"] == "fault"}
    assert result.returncode == 1 and "secret" not in result.stdout
    assert "write `- name: rasa_rapport.ERMemoryPolicy`" in faults["config"]
    assert "spacy download xx_no" in faults["spaCy"]
    assert "faq.csv:2" in faults["files"]
    assert "Check that the server runs" in faults["Redis"]
