/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-report-json.h"

#include "check/ms-report.h"
#include "core/ms-walk.h"

static const char *const line_kinds[] = { "row", "column", "diagonal", "antidiagonal" };
static const char *const comparison_kinds[] = { "same", "reoriented", "misplaced", "absent",
                                                "overwritten" };

typedef struct
{
  GString *text;
  const MsVerdict *verdict;
  gboolean is_first; /* in its object or array */
  int depth;
} Json;

/* @name is NULL in an array. The outermost members get a line each. */
static void
add (Json *json, const char *name, const char *value)
{
  if (!json->is_first)
    g_string_append_c (json->text, ',');
  g_string_append (json->text, json->depth == 1 ? "\n  " : json->is_first ? "" : " ");
  if (name != NULL)
    g_string_append_printf (json->text, "\"%s\": ", name);
  g_string_append (json->text, value);
  json->is_first = FALSE;
}

static void
begin (Json *json, const char *name, const char *bracket)
{
  add (json, name, bracket);
  json->is_first = TRUE;
  json->depth++;
}

static void
end (Json *json, const char *bracket)
{
  g_string_append (json->text, bracket);
  json->is_first = FALSE;
  json->depth--;
}

static void
add_string (Json *json, const char *name, const char *value)
{
  add (json, name, "\"");
  for (; *value != '\0'; value++)
    if (*value == '"' || *value == '\\' || (guchar) *value < ' ')
      g_string_append_printf (json->text, "\\u%04x", (guint) *value);
    else
      g_string_append_c (json->text, *value);
  g_string_append_c (json->text, '"');
}

static void
add_whole (Json *json, const char *name, gint64 value)
{
  MsNumberText buffer;

  add (json, name, ms_number_format (value, 1, &buffer));
}

/* JSON has no fractions, so those are strings. */
static void
add_number (Json *json, const char *name, MsWide numerator)
{
  MsNumberText buffer;

  ms_number_format (numerator, ms_square_get_denominator (json->verdict->square), &buffer);
  (strchr (buffer.text, '/') != NULL ? add_string : add) (json, name, buffer.text);
}

static void
add_cell (Json *json, const char *name, MsCell cell)
{
  if (ms_cell_is_none (cell))
    {
      add (json, name, "null");
      return;
    }
  begin (json, name, "{");
  add_whole (json, "row", cell.row + 1);
  add_whole (json, "column", cell.column + 1);
  end (json, "}");
}

static void
add_numbers (Json *json, const char *name, GArray *numbers)
{
  begin (json, name, "[");
  for (guint i = 0; i < MIN (numbers->len, MS_CENSUS_LISTED); i++)
    add_number (json, NULL, g_array_index (numbers, gint64, i));
  end (json, "]");
}

static void
add_lines (Json *json, const MsSums *sums)
{
  begin (json, "lines_off", "[");
  for (int i = 0; i < ms_line_count (sums->order); i++)
    {
      MsLine line = ms_line_nth (sums->order, i);

      if (ms_sums_get_excess (sums, i) == 0)
        continue;
      begin (json, NULL, "{");
      add_string (json, "kind", line_kinds[line.kind]);
      add_whole (json, "index", line.index + 1);
      add_number (json, "sum", sums->lines[i].total);
      add_number (json, "excess", ms_sums_get_excess (sums, i));
      end (json, "}");
    }
  end (json, "]");
}

static void
add_fix (Json *json, const MsFix *fix)
{
  if (fix->kind == MS_FIX_NONE)
    {
      add (json, "fix", "null");
      return;
    }
  begin (json, "fix", "{");
  add_string (json, "kind", fix->kind == MS_FIX_SWAP ? "swap" : "replace");
  add_cell (json, "cell", fix->cells[0]);
  if (fix->kind == MS_FIX_SWAP)
    add_cell (json, "with", fix->cells[1]);
  else
    add_number (json, "value", fix->value);
  end (json, "}");
}

static void
add_recipes (Json *json, GArray *recipes)
{
  begin (json, "methods", "[");
  for (guint i = 0; i < recipes->len; i++)
    {
      const MsRecipe *recipe = &g_array_index (recipes, MsRecipe, i);

      begin (json, NULL, "{");
      add_string (json, "method", recipe->method->id);
      add_string (json, "orient", ms_orientation_get_id (recipe->orientation));
      add_number (json, "start", recipe->sequence.start);
      add_number (json, "increment", recipe->sequence.increment);
      end (json, "}");
    }
  end (json, "]");
}

static void
add_comparison (Json *json, const MsComparison *comparison, int order)
{
  begin (json, "against", "{");
  add_string (json, "method", comparison->method->id);
  add_string (json, "result", comparison_kinds[comparison->kind]);
  if (comparison->kind == MS_COMPARISON_REORIENTED)
    add_string (json, "orient", ms_orientation_get_id (comparison->orientation));
  if (comparison->kind != MS_COMPARISON_SAME)
    {
      add_whole (json, "number", comparison->number);
      add_cell (json, "expected", comparison->expected);
      add_cell (json, "found", comparison->found);
      if (comparison->method == &ms_method_siamese)
        add_whole (json, "rule", ms_walk_get_step (order, comparison->number).rule);
    }
  end (json, "}");
}

char *
ms_report_to_json (const MsVerdict *verdict, const char *const *notes)
{
  Json json = { g_string_new (NULL), verdict, TRUE };
  g_autofree char *headline = ms_report_get_headline (verdict);

  begin (&json, NULL, "{");
  add_whole (&json, "order", verdict->sums->order);
  if (verdict->sums->has_constant)
    add_number (&json, "constant", verdict->sums->constant);
  else
    add (&json, "constant", "null");
  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    {
      g_autofree char *name = g_strdelimit (g_strdup (ms_property_get_id (property)), "-", '_');

      add (&json, name, ms_verdict_holds (verdict, property) ? "true" : "false");
    }

  add_whole (&json, "blanks", verdict->census.blanks);
  add_lines (&json, verdict->sums);
  add_whole (&json, "repeated_count", verdict->census.repeated->len);
  add_numbers (&json, "repeated", verdict->census.repeated);
  add_whole (&json, "missing_count", verdict->census.n_missing);
  add_numbers (&json, "missing", verdict->census.missing);
  add_fix (&json, &verdict->fix);
  add_recipes (&json, verdict->recipes);
  if (verdict->comparison.method != NULL)
    add_comparison (&json, &verdict->comparison, verdict->sums->order);

  add_string (&json, "summary", headline);
  begin (&json, "notes", "[");
  for (int i = 0; notes[i] != NULL; i++)
    add_string (&json, NULL, notes[i]);
  end (&json, "]");
  end (&json, "\n}\n");
  return g_string_free (json.text, FALSE);
}
