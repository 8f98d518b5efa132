# SPDX-License-Identifier: GPL-3.0-or-later
"""Squares as lists of rows, with None for a blank. It shares no code with the program."""

from fractions import Fraction


def parse(text):
    rows = text.strip().splitlines()
    return [
        [None if cell == "_" or cell.isalpha() else Fraction(cell) for cell in row.split()]
        for row in rows
    ]


def parse_all(text):
    return [parse(block) for block in text.split("\n\n")]


def write(square):
    return "".join(
        " ".join("_" if cell is None else str(cell) for cell in row) + "\n" for row in square
    )


def empty(order):
    return write([[None] * order] * order)


def flatten(square):
    return [cell for row in square for cell in row]


def list_lines(order):
    """Each as indices into the flattened square."""
    rows = [range(i * order, (i + 1) * order) for i in range(order)]
    columns = [range(i, order * order, order) for i in range(order)]
    diagonals = [
        [i * order + i for i in range(order)],
        [(i + 1) * (order - 1) for i in range(order)],
    ]
    return rows + columns + diagonals


def completes(answer, puzzle):
    """Whether the answer is magic and keeps the puzzle's cells."""
    cells = flatten(answer)
    sums = {sum(cells[i] for i in line) for line in list_lines(len(answer))}
    pairs = zip(flatten(puzzle), cells, strict=True)
    return len(sums) == 1 and all(given in (None, cell) for given, cell in pairs)


def meets(square, required):
    """Whether a magic square is all that the text names, as in "pandiagonal,quadrants"."""
    order = len(square)
    cells = flatten(square)
    halves = (slice(order // 2), slice(order // 2, None))
    inner = [row[1:-1] for row in square[1:-1]]
    broken = {
        sum(square[i][(start + way * i) % order] for i in range(order))
        for start in range(order)
        for way in (1, -1)
    }
    quadrants = {
        sum(sum(row[across]) for row in square[down]) for down in halves for across in halves
    }
    holds = {
        "pandiagonal": len(broken) == 1,
        "associative": len({a + b for a, b in zip(cells, reversed(cells), strict=True)}) == 1,
        "concentric": order < 5 or (completes(inner, inner) and meets(inner, "concentric")),
        "quadrants": len(quadrants) == 1,
    }
    return all(holds[name.strip()] for name in required.split(","))


def is_normal(square):
    return sorted(flatten(square)) == list(range(1, len(square) ** 2 + 1))


def blank_out(square, given_share, random):
    order = len(square)
    kept = set(random.sample(range(order * order), round(given_share * order * order)))
    return [
        [cell if r * order + c in kept else None for c, cell in enumerate(row)]
        for r, row in enumerate(square)
    ]


def count_completions(puzzle, numbers):
    """By plain backtracking on the line with the fewest blanks. The numbers must be distinct."""
    lines = list_lines(len(puzzle))
    constant = sum(numbers) / Fraction(len(puzzle))

    def count(cells, unused):
        states = [
            ([i for i in line if cells[i] is None], constant - sum(cells[i] or 0 for i in line))
            for line in lines
        ]
        if any(lack != 0 for blanks, lack in states if not blanks):
            return 0
        if not unused:
            return 1
        blanks, lack = min((state for state in states if state[0]), key=lambda state: len(state[0]))
        choices = unused & {lack} if len(blanks) == 1 else unused
        return sum(
            count([*cells[: blanks[0]], value, *cells[blanks[0] + 1 :]], unused - {value})
            for value in choices
        )

    return count(flatten(puzzle), set(numbers) - set(flatten(puzzle)))


def count_free_blanks(puzzle):
    """How many blanks can be chosen at will when only the sum is known."""
    cells = flatten(puzzle)
    blanks = [i for i, cell in enumerate(cells) if cell is None]
    rows = [[Fraction(i in line) for i in blanks] for line in list_lines(len(puzzle))]
    free = 0
    for column in range(len(blanks)):
        pivot = next((row for row in rows if row[column]), None)
        if pivot is None:
            free += 1
            continue
        rows = [
            [a - b * row[column] / pivot[column] for a, b in zip(row, pivot, strict=True)]
            for row in rows
        ]
    return free


def give_two(order, rng, is_awkward):
    """A puzzle with two givens. Awkward ones share a line and, less 1, a digit in base `order`."""
    numbers = rng.sample(range(order * order), 2)
    cells = [divmod(cell, order) for cell in rng.sample(range(order * order), 2)]
    if is_awkward:
        shared, other = rng.sample((1, order), 2)
        digit = rng.randrange(order)
        numbers = [shared * digit + other * own for own in rng.sample(range(order), 2)]
        way = rng.choice(((0, 1), (1, 0), (1, 1), (1, -1)))
        far = rng.randrange(1, order)
        cells[1] = [(start + far * step) % order for start, step in zip(cells[0], way, strict=True)]
    puzzle = [[None] * order for _ in range(order)]
    for (row, column), number in zip(cells, numbers, strict=True):
        puzzle[row][column] = number + 1
    return puzzle
