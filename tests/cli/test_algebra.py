# SPDX-License-Identifier: GPL-3.0-or-later
"""Generated problems with letters, against SymPy: with one answer, with none, and with many."""

import collections
import random
import re
import sympy
import unittest
from support import CliTestCase

PROBLEMS = 150
LETTERS = sympy.symbols("x y z")
SQUARES = (
    (8, 1, 6, 3, 5, 7, 4, 9, 2),
    (16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1),
)


def parse(text):
    return sympy.sympify(re.sub(r"(\d)([a-z])", r"\1*\2", text), rational=True)


def list_lines(cells, diagonals):
    order = round(len(cells) ** 0.5)
    lines = [cells[i * order : (i + 1) * order] for i in range(order)]
    lines += [cells[i::order] for i in range(order)]
    return lines + ([cells[:: order + 1], cells[order - 1 : -1 : order - 1]] if diagonals else [])


def make_problem(rng):
    """Hides a square's numbers in blanks and expressions, and at times spoils one."""
    scale, shift = rng.choice((1, 2, -3, sympy.Rational(1, 3))), rng.randint(-20, 20)
    cells = [sympy.S(scale) * number + shift for number in rng.choice(SQUARES)]
    values = {letter: rng.randint(-9, 9) for letter in LETTERS[: rng.randint(1, 3)]}
    if rng.random() < 0.4:
        cells[rng.randrange(len(cells))] += 1
    places = rng.sample(range(len(cells)), rng.randint(3, len(cells)))
    for place in places[: (n_lettered := rng.randint(1, len(places)))]:
        letters = rng.sample(list(values), rng.randint(1, len(values)))
        part = sum(rng.choice((2, -1, 3, sympy.Rational(1, 2))) * letter for letter in letters)
        cells[place] += part - part.subs(values)
    for place in places[n_lettered:]:
        cells[place] = sympy.Dummy()
    return cells


def write(cells):
    texts = ["_" if cell.is_Dummy else re.sub(r"[ *]", "", str(cell)) for cell in cells]
    return "\n".join(map(",".join, list_lines(texts, False)[: round(len(cells) ** 0.5)]))


class Algebra(CliTestCase):
    def compare(self, cells, diagonals):
        """Returns how many answers there are."""
        lines = list_lines(cells, diagonals)
        unknowns = sorted(set().union(*(cell.free_symbols for cell in cells)), key=str)
        solutions = sympy.linsolve([sum(line) - sum(lines[0]) for line in lines], unknowns)
        options = () if diagonals else ("--no-diagonals",)
        result = self.run_cli("complete", "-", "--seed", "1", *options, stdin=write(cells))
        self.assertEqual(result.returncode, 0 if solutions else 1, result.stderr)
        if not solutions:
            return "none"

        answer = [parse(text) for text in result.stdout.split()]
        self.assertEqual(
            len({sympy.expand(sum(line)) for line in list_lines(answer, diagonals)}), 1
        )
        stated = {
            sympy.Symbol(name): parse(value)
            for name, value in re.findall(
                r"\b([xyz]) = (.+?)(?:, |\.$)", result.stderr, re.MULTILINE
            )
        }
        for cell, found in zip(cells, answer, strict=True):
            self.assertTrue(cell.is_Dummy or sympy.expand(cell.subs(stated) - found) == 0)

        # As many letters are free as the solutions have directions among the letters.
        (general,) = solutions
        letters = [
            value for unknown, value in zip(unknowns, general, strict=True) if not unknown.is_Dummy
        ]
        freedom = sympy.Matrix(letters).jacobian(unknowns).rank()
        self.assertEqual(len(letters) - len(stated), freedom, result.stderr)
        if general.free_symbols:
            return "many"
        self.assertIn("only completion", result.stderr)
        return "one"

    def test_generated_problems(self):
        rng = random.Random(22)
        kinds = collections.Counter()
        for number in range(PROBLEMS):
            cells = make_problem(rng)
            with self.subTest(write(cells)):
                kinds[self.compare(cells, diagonals=number % 4 > 0)] += 1
        self.assertGreaterEqual(min(kinds[kind] for kind in ("none", "one", "many")), 15, kinds)


if __name__ == "__main__":
    unittest.main()
