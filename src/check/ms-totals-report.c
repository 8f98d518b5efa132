/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-totals-report.h"

#include <glib/gi18n.h>

static char *
summarize_products (const MsVerdict *verdict)
{
  const MsTotals *totals = verdict->totals;
  int off = ms_totals_count_off (totals);
  gulong blanks = verdict->census.blanks;

  if ((verdict->rules & MS_RULE_PRODUCTS) == 0 && off == 0)
    return g_strdup_printf (
        _ ("A multiplication square: the sums differ, but every line multiplies to %s"),
        totals->common);
  if (off > 0)
    return g_strdup_printf (ngettext ("Not magic: %d line does not multiply to %s",
                                      "Not magic: %d lines do not multiply to %s", off),
                            off, totals->common);
  if (blanks > 0)
    return g_strdup_printf (
        ngettext ("Not complete: %lu cell is blank", "Not complete: %lu cells are blank", blanks),
        blanks);
  return g_strdup_printf ((verdict->rules & MS_RULE_NO_DIAGONALS) != 0
                              ? _ ("All rows and columns multiply to %s")
                              : _ ("Magic with the product %s"),
                          totals->common);
}

char *
ms_totals_report_summarize (const MsVerdict *verdict)
{
  const MsTotals *totals = verdict->totals;

  if (totals->multiplies)
    return summarize_products (verdict);
  if (ms_totals_agree (totals))
    return g_strdup_printf ((verdict->rules & MS_RULE_NO_DIAGONALS) != 0
                                ? _ ("All rows and columns add up to %s, whatever the letters are")
                                : _ ("Magic for every value of its letters, with the sum %s"),
                            totals->common);
  if (totals->n_blank > 0)
    return g_strdup (_ ("Not complete: it has letters and blanks to find"));
  return g_strdup (_ ("Not magic for every value of its letters; complete it to solve for them"));
}

char *
ms_totals_report_fault (const MsVerdict *verdict, int line)
{
  const MsTotals *totals = verdict->totals;
  g_autofree char *name = NULL;

  if (line >= totals->n_lines || !ms_totals_is_off (totals, line) || !totals->has_norm)
    return NULL;
  name = ms_line_to_string (ms_line_nth (verdict->sums->order, line));
  return g_strdup_printf (totals->multiplies ? _ ("%s multiplies to %s, not %s.")
                                             : _ ("%s adds up to %s, not %s."),
                          name, totals->texts[line], totals->common);
}
