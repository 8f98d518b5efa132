/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The peer: the usual contest solution, which walks an array and prints it with printf. */

#include <stdio.h>
#include <stdlib.h>

int
main (int argc, char **argv)
{
  long order = argc == 2 ? strtol (argv[1], NULL, 10) : 0;
  int *cells = order > 0 ? calloc (order * order, sizeof *cells) : NULL;
  long row = 0;
  long column = order / 2;

  if (cells == NULL)
    return EXIT_FAILURE;

  for (int number = 1; number <= order * order; number++)
    {
      long up = row > 0 ? row - 1 : order - 1;
      long right = column < order - 1 ? column + 1 : 0;

      cells[row * order + column] = number;
      if (cells[up * order + right] != 0)
        row++;
      else
        {
          row = up;
          column = right;
        }
    }

  for (row = 0; row < order; row++)
    for (column = 0; column < order; column++)
      printf (column < order - 1 ? "%d " : "%d\n", cells[row * order + column]);

  free (cells);
  return EXIT_SUCCESS;
}
