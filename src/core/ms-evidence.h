/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"

/* Where to look: a line, a few cells, or nothing if it is all zeros. */
typedef struct
{
  gboolean has_line;
  MsLine line;
  int n_cells;
  MsCell cells[4];
} MsEvidence;

static inline MsEvidence
ms_evidence_of_line (MsLine line)
{
  return (MsEvidence){ .has_line = TRUE, .line = line };
}

static inline MsEvidence
ms_evidence_of_cell (MsCell cell)
{
  return (MsEvidence){ .n_cells = 1, .cells = { cell } };
}

static inline MsEvidence
ms_evidence_of_pair (MsCell a, MsCell b)
{
  return (MsEvidence){ .n_cells = 2, .cells = { a, b } };
}

static inline gboolean
ms_evidence_contains (const MsEvidence *self, int order, MsCell cell)
{
  for (int i = 0; i < self->n_cells; i++)
    if (ms_cell_equal (cell, self->cells[i]))
      return TRUE;
  return self->has_line && ms_line_contains (self->line, order, cell);
}
