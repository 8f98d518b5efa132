/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-report-json.h"

#include "check/ms-report.h"
#include "core/ms-json-writer.h"

static const char *const line_kinds[] = { "row", "column", "diagonal", "antidiagonal" };
static const char *const comparison_kinds[] = { "same", "reoriented", "misplaced", "absent",
                                                "overwritten" };

/* JSON has no fractions, so those are strings. */
static void
add_number (MsJsonWriter *json, const char *name, const MsSquare *square, MsWide numerator)
{
  MsNumberText buffer;

  ms_number_format (numerator, ms_square_get_denominator (square), &buffer);
  (strchr (buffer.text, '/') != NULL ? ms_json_add_string : ms_json_add) (json, name, buffer.text);
}

static void
add_cell (MsJsonWriter *json, const char *name, MsCell cell)
{
  if (ms_cell_is_none (cell))
    {
      ms_json_add (json, name, "null");
      return;
    }
  ms_json_begin (json, name, "{");
  ms_json_add_whole (json, "row", cell.row + 1);
  ms_json_add_whole (json, "column", cell.column + 1);
  ms_json_end (json, "}");
}

static void
add_numbers (MsJsonWriter *json, const char *name, const MsSquare *square, GArray *numbers)
{
  ms_json_begin (json, name, "[");
  for (guint i = 0; i < MIN (numbers->len, MS_CENSUS_LISTED); i++)
    add_number (json, NULL, square, g_array_index (numbers, gint64, i));
  ms_json_end (json, "]");
}

static void
add_lines (MsJsonWriter *json, const MsVerdict *verdict)
{
  const MsSums *sums = verdict->sums;
  gboolean multiplies = (verdict->rules & MS_RULE_PRODUCTS) != 0;

  ms_json_begin (json, "lines_off", "[");
  for (int i = 0; i < sums->n_lines; i++)
    {
      MsLine line = ms_line_nth (sums->order, i);

      if (multiplies ? !ms_totals_is_off (verdict->totals, i) : ms_sums_get_excess (sums, i) == 0)
        continue;
      ms_json_begin (json, NULL, "{");
      ms_json_add_string (json, "kind", line_kinds[line.kind]);
      ms_json_add_whole (json, "index", line.index + 1);
      if (multiplies)
        ms_json_add_string (json, "product", verdict->totals->texts[i]);
      else
        {
          add_number (json, "sum", verdict->square, sums->lines[i].total);
          add_number (json, "excess", verdict->square, ms_sums_get_excess (sums, i));
        }
      ms_json_end (json, "}");
    }
  ms_json_end (json, "]");
}

static void
add_fix (MsJsonWriter *json, const MsSquare *square, const MsFix *fix)
{
  if (fix->kind == MS_FIX_NONE)
    {
      ms_json_add (json, "fix", "null");
      return;
    }
  ms_json_begin (json, "fix", "{");
  ms_json_add_string (json, "kind", fix->kind == MS_FIX_SWAP ? "swap" : "replace");
  add_cell (json, "cell", fix->cells[0]);
  if (fix->kind == MS_FIX_SWAP)
    add_cell (json, "with", fix->cells[1]);
  else
    add_number (json, "value", square, fix->value);
  ms_json_end (json, "}");
}

static void
add_recipes (MsJsonWriter *json, const MsSquare *square, GArray *recipes)
{
  ms_json_begin (json, "methods", "[");
  for (guint i = 0; i < recipes->len; i++)
    {
      const MsRecipe *recipe = &g_array_index (recipes, MsRecipe, i);

      ms_json_begin (json, NULL, "{");
      ms_json_add_string (json, "method", recipe->method->id);
      ms_json_add_string (json, "orient", ms_orientation_get_id (recipe->orientation));
      add_number (json, "start", square, recipe->sequence.start);
      add_number (json, "increment", square, recipe->sequence.increment);
      ms_json_end (json, "}");
    }
  ms_json_end (json, "]");
}

static void
add_comparison (MsJsonWriter *json, const MsComparison *comparison)
{
  ms_json_begin (json, "against", "{");
  ms_json_add_string (json, "method", comparison->method->id);
  ms_json_add_string (json, "result", comparison_kinds[comparison->kind]);
  if (comparison->kind == MS_COMPARISON_REORIENTED)
    ms_json_add_string (json, "orient", ms_orientation_get_id (comparison->orientation));
  if (comparison->kind != MS_COMPARISON_SAME)
    {
      ms_json_add_whole (json, "number", comparison->number);
      add_cell (json, "expected", comparison->expected);
      add_cell (json, "found", comparison->found);
      if (comparison->has_rule)
        ms_json_add_whole (json, "rule", comparison->rule);
      else if (comparison->method == &ms_method_siamese)
        ms_json_add (json, "rule", "null");
      if (comparison->landed_on > 0)
        ms_json_add_whole (json, "landed_on", comparison->landed_on);
    }
  ms_json_end (json, "}");
}

char *
ms_report_to_json (const MsVerdict *verdict, const char *const *notes)
{
  MsJsonWriter json = ms_json_start ();
  g_autofree char *headline = ms_report_get_headline (verdict);

  ms_json_add_whole (&json, "order", verdict->sums->order);
  if (verdict->totals != NULL && !verdict->totals->multiplies && ms_totals_agree (verdict->totals))
    ms_json_add_string (&json, "constant", verdict->totals->common);
  else if (verdict->sums->has_constant)
    add_number (&json, "constant", verdict->square, verdict->sums->constant);
  else
    ms_json_add (&json, "constant", "null");
  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    {
      g_autofree char *name = g_strdelimit (g_strdup (ms_property_get_id (property)), "-", '_');

      ms_json_add (&json, name, ms_verdict_holds (verdict, property) ? "true" : "false");
    }

  ms_json_add_whole (&json, "blanks", verdict->census.blanks);
  add_lines (&json, verdict);
  ms_json_add_whole (&json, "repeated_count", verdict->census.repeated->len);
  add_numbers (&json, "repeated", verdict->square, verdict->census.repeated);
  ms_json_add_whole (&json, "missing_count", verdict->census.n_missing);
  add_numbers (&json, "missing", verdict->square, verdict->census.missing);
  add_fix (&json, verdict->square, &verdict->fix);
  add_recipes (&json, verdict->square, verdict->recipes);
  /* As text, since it may have any number of digits. */
  if (verdict->totals != NULL && verdict->totals->multiplies && ms_totals_agree (verdict->totals))
    ms_json_add_string (&json, "product", verdict->totals->common);
  if (verdict->famous != NULL)
    ms_json_add_string (&json, "famous", verdict->famous->id);
  if (verdict->frenicle_number > 0)
    ms_json_add_whole (&json, "frenicle", verdict->frenicle_number);
  if (verdict->comparison.method != NULL)
    add_comparison (&json, &verdict->comparison);

  ms_json_add_string (&json, "summary", headline);
  ms_json_begin (&json, "notes", "[");
  for (int i = 0; notes[i] != NULL; i++)
    ms_json_add_string (&json, NULL, notes[i]);
  ms_json_end (&json, "]");
  return ms_json_finish (&json);
}
