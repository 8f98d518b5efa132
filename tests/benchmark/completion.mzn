% SPDX-License-Identifier: GPL-3.0-or-later
% The solver's peer. A 0 in `given` is a blank.

include "alldifferent.mzn";

int: n;
array[1..n, 1..n] of int: given;
int: constant = n * (n * n + 1) div 2;
array[1..n, 1..n] of var 1..n * n: cell;

constraint forall(r, c in 1..n where given[r, c] > 0)(cell[r, c] = given[r, c]);
constraint alldifferent(cell);
constraint forall(r in 1..n)(sum(c in 1..n)(cell[r, c]) = constant);
constraint forall(c in 1..n)(sum(r in 1..n)(cell[r, c]) = constant);
constraint sum(i in 1..n)(cell[i, i]) = constant;
constraint sum(i in 1..n)(cell[i, n + 1 - i]) = constant;

solve :: int_search(array1d(cell), dom_w_deg, indomain_random) :: restart_luby(250) satisfy;
