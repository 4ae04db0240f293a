import pytest

from tests.cli.running import canfield, objects
from tests.tables import position

DEAD = position("no-card-can-ever-move").deal


def check(given, *options):
    return canfield("solve", "--check", "--file", "-", *options, given=given)


def test_check_reads_a_column_for_each_rules():
    result = check(f'deal,classic,note,"draw=3,passes=1"\n{DEAD},Unwinnable,x,unknown\n', "--json")
    outcomes = [(answer["rules"], answer["outcome"]) for answer in objects(result)]
    assert outcomes == [("classic", "agree"), ("classic,passes=1", "newly decided")]
    assert result.returncode == 0


def test_check_reports_a_disagreement_and_exits_with_3():
    result = check(f"deal,rules,verdict\n{DEAD},classic,unwinnable\n{DEAD},blake-gent,winnable\n")
    assert result.stdout.startswith("disagree: line 3")
    assert (
        "under blake-gent: the file says winnable, and the solver says unwinnable" in result.stdout
    )
    assert result.returncode == 3


def test_check_reports_the_undecided_and_fails_only_if_it_decided_nothing():
    given = "deal,verdict\n1,winnable\n"
    result = check(given, "--max-positions", 10)
    assert (result.stdout[:17], result.returncode) == ("undecided: line 2", 5)
    assert "decided nothing" in result.stderr
    assert check(f"{given}{DEAD},unwinnable\n", "--max-positions", 10).returncode == 0


def test_check_reads_what_solve_writes_with_its_rules_and_its_position():
    lost = canfield("solve", 4, "--json").stdout
    won = canfield("solve", 2, "-r", "blake-gent", "-m", "TC-2", "--json").stdout
    answers = objects(check(lost + won, "--json"))
    assert [(one["rules"], one["played"], one["outcome"]) for one in answers] == [
        ("classic", [], "agree"),
        ("blake-gent", ["TC-2"], "agree"),
    ]
    assert check(lost.replace("unwinnable", "winnable")).returncode == 3


def test_check_names_a_line_with_no_verdict_and_goes_on():
    false = canfield("solve", 4, "--json").stdout.replace("unwinnable", "winnable")
    result = check(canfield("deal", 2, "--json").stdout + "a stray line\n" + false)
    assert "line 1: --check needs" in result.stderr
    assert "line 2: --check needs" in result.stderr
    assert (result.stdout[:16], result.returncode) == ("disagree: line 3", 3)


def test_check_says_when_it_has_assumed_the_rules():
    given = f"deal,verdict\n{DEAD},unwinnable\n"
    assert "checked under classic" in check(given).stderr
    assert "checked under" not in check(given, "--rules", "classic").stderr


def test_check_keeps_to_the_rules_that_are_asked_for():
    given = f"deal,classic,blake-gent\n{DEAD},winnable,unwinnable\n"
    assert check(given, "--rules", "blake-gent").returncode == 0


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (f"{DEAD}\n", "needs a CSV"),
        ("deal,classic\n", "found no verdicts"),
        (f"deal,classic\n{DEAD},maybe\n", "line 2: 'maybe' is not a verdict"),
        (f"deal,classic,clasic\n{DEAD},unwinnable,winnable\n", "'clasic' is not a preset"),
    ],
    ids=["no header", "no rows", "wrong verdict", "wrong rules"],
)
def test_check_never_passes_what_it_could_not_check(given, cause):
    result = check(given)
    assert result.returncode == 2
    assert cause in result.stderr


def test_check_takes_several_files_and_names_the_one_that_disagrees(tmp_path):
    path = tmp_path / "verdicts.csv"
    path.write_text(f"deal,classic\n{DEAD},winnable\n")
    result = check(f"deal,verdict\n{DEAD},unwinnable\n", "--file", path)
    assert result.stdout.startswith(f"disagree: {path}: line 2")
    assert result.stdout.split()[-5:] == ["classic", "1", "1", "0", "0"]
    assert result.returncode == 3


def test_check_fails_if_one_of_its_files_has_no_verdicts(tmp_path):
    path = tmp_path / "deals.txt"
    path.write_text("1\n")
    result = check(f"deal,verdict\n{DEAD},unwinnable\n", "--file", path)
    assert f"{path}: line 1: --check needs a CSV" in result.stderr
    assert result.returncode == 2
