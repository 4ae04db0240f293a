"""`canfield survey`."""

from canfield.cli import options
from canfield.cli.experiments import Experiment, Step, experiment_options
from canfield.cli.output import fail, say, say_json, verdict_text
from canfield.game import CLASSIC, Rules
from canfield.research.intervals import span
from canfield.research.limits import Limits
from canfield.research.survey import Survey, SurveyFile, count_verdicts, method_of
from canfield.solver import Verdict
from canfield.version import VERSION


@options.command
@experiment_options
@options.limits
@options.flag("--retry-unknown", help="Solve the file's undecided deals again, within any limits.")
def survey(run: Experiment, limits: Limits, retry_unknown: bool) -> None:
    """Measure the share of deals that can be won.

    It solves consecutive deal numbers. With --results, a survey that was stopped goes on when the
    same command is run again, and a larger --deals extends it. Wider limits try its undecided
    deals again.
    """
    if retry_unknown and not run.results:
        fail("--retry-unknown goes with --results")
    rules, numbers, steps = run.rules or CLASSIC, run.numbers, run.steps
    wider: list[Limits] = []
    with run.file(SurveyFile) as file:
        held = [
            file.verdicts(s.rules, numbers, limits, retry_unknown) if file else {} for s in steps
        ]
        run.mention_done(*held)
        if run.sweeps and not run.as_json:
            say(f"{_title(numbers, rules)}\n\n{_row(steps, '', [*Verdict], '95% interval')}")
        for step, verdicts in zip(steps, held, strict=True):
            found = count_verdicts(numbers, step.rules, limits, run.runner, file, verdicts)
            wider += found.wider_limits
            counts = {verdict.value: getattr(found, verdict) for verdict in Verdict}
            if run.as_json:
                scope = step.keys | {"first": run.first, "deals": run.deals}
                method = limits._asdict() | {"release": VERSION}
                method["wider_limits"] = [each._asdict() for each in found.wider_limits]
                say_json(scope | counts | {"interval": found.interval} | method)
            elif run.sweeps:
                cells = [f"{count:,}" for count in counts.values()]
                say(_row(steps, step.label, cells, span(found.interval)))
            else:
                say(_report(numbers, rules, found))
    if not run.as_json:
        say(f"\nSolved by {method_of(limits, wider)}.")


def _title(numbers: range, rules: Rules) -> str:
    return f"Deals {numbers[0]:,} to {numbers[-1]:,} under {rules}"


def _row(steps: list[Step], label: str, counts: list[str], interval: str) -> str:
    width = max(len(step.label) for step in steps)
    return f"  {label:<{width}}{''.join(count.rjust(12) for count in counts)}{interval:>21}"


def _report(numbers: range, rules: Rules, found: Survey) -> str:
    counts = {verdict: getattr(found, verdict) for verdict in Verdict}
    rows = [
        f"  {verdict_text(verdict, 10)} {count:>11,} {count / found.deals:>9.2%}"
        for verdict, count in counts.items()
    ]
    lines = [_title(numbers, rules), "", *rows, ""]
    lines.append(f"With 95% confidence, {span(found.interval)} of all deals can be won.")
    if found.unknown:
        lines.append("The undecided count as lost at the low end, and as won at the high end.")
    return "\n".join(lines)
