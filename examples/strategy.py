"""Judge a strategy against the baselines, and plot how the size of the reserve matters.

It needs pandas and Matplotlib: python examples/strategy.py [DEALS]
"""

import sys

import pandas

from canfield import Move, Rules, Target, View, baselines, evaluate, survey


def reserve_first(view: View) -> Move:
    """Play the reserve, or else go home, or else join two columns, or else play the waste."""
    table, moves = view.table, view.legal_moves()
    firsts = [column[0] for column in table.columns if column]
    builds = [move for move in moves if move.column is not None and table.columns[move.column]]
    wishes = [move for move in moves if move.card in table.reserve[-1:]]
    wishes += [move for move in moves if move.target is Target.FOUNDATION]
    wishes += [move for move in builds if move.card in firsts]
    wishes += [move for move in moves if move.card in table.waste[-1:] or move.card is None]
    return (wishes or moves)[0]


if __name__ == "__main__":
    deals = range(1, 1 + int(sys.argv[1] if sys.argv[1:] else 500))

    mine = evaluate(reserve_first, deals)
    print(mine)
    for rival in (baselines.sensible, baselines.hasty):
        print(f"Against {rival.__name__}:", mine.compare(evaluate(rival, deals)))

    for reserve in (7, 13, 19, 26):
        survey(deals, Rules(reserve=reserve), max_positions=100_000, results="sweep.csv")
    rows = pandas.read_csv("sweep.csv")
    rows["reserve"] = [Rules.parse(text).reserve for text in rows.rules]
    shares = pandas.crosstab(rows.reserve, rows.verdict, normalize="index")
    print(shares)
    shares.plot(marker="o", ylabel="share of deals").figure.savefig("sweep.png")
