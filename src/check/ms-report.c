/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-report.h"

#include <glib/gi18n.h>

#include "check/ms-rounding.h"
#include "check/ms-totals-report.h"
#include "core/ms-rational.h"
#include "core/ms-sentences.h"

#define MOST_LISTED_LINES 12
#define MOST_LISTED_NUMBERS 20

static const char *
format (const MsVerdict *verdict, MsWide numerator, MsNumberText *buffer)
{
  return ms_rational_format (
      ms_rational_new (numerator, ms_square_get_denominator (verdict->square)),
      verdict->has_fractions, buffer);
}

/* A semi-magic square's own sum, which a comparison may not measure it against. */
static const char *
format_common_sum (const MsVerdict *verdict, MsNumberText *buffer)
{
  return format (verdict, verdict->sums->lines[0].total, buffer);
}

static char *
describe_sums (const MsVerdict *verdict)
{
  gulong blanks = verdict->census.blanks;
  int off = ms_sums_count_off (verdict->sums);
  MsNumberText constant, own;

  format (verdict, verdict->sums->constant, &constant);
  if (verdict->misses_sum)
    return g_strdup_printf (_ ("The lines add up to %s, but the puzzle asks for %s"),
                            format_common_sum (verdict, &own), constant.text);
  if (blanks > 0 && off > 0)
    return g_strdup_printf (ngettext ("Not complete, and %d line does not add up to %s",
                                      "Not complete, and %d lines do not add up to %s", off),
                            off, constant.text);
  if (blanks > 0)
    return g_strdup_printf (
        ngettext ("Not complete: %lu cell is blank", "Not complete: %lu cells are blank", blanks),
        blanks);
  if ((verdict->rules & MS_RULE_NO_DIAGONALS) != 0 &&
      ms_verdict_holds (verdict, MS_PROPERTY_SEMI_MAGIC))
    return g_strdup_printf (_ ("All rows and columns add up to %s"),
                            format_common_sum (verdict, &constant));
  if (ms_rounding_explains (verdict->square, verdict->sums))
    return g_strdup (
        _ ("Not exactly magic: the sums differ, but only by the rounding of the decimals"));
  if (ms_verdict_holds (verdict, MS_PROPERTY_SEMI_MAGIC))
    return g_strdup_printf (
        _ ("Not magic, only semi-magic: the rows and columns add up to %s but a diagonal does not"),
        format_common_sum (verdict, &constant));
  return g_strdup_printf (ngettext ("Not magic: %d line does not add up to %s",
                                    "Not magic: %d lines do not add up to %s", off),
                          off, constant.text);
}

char *
ms_report_get_headline (const MsVerdict *verdict)
{
  gboolean repeats = verdict->census.repeated->len > 0;
  g_autofree char *sums = NULL;
  MsNumberText constant, last;

  if (verdict->totals != NULL)
    {
      sums = ms_totals_report_summarize (verdict);
      return g_strdup_printf (repeats ? _ ("%s, and numbers repeat.") : _ ("%s."), sums);
    }
  if (!ms_verdict_holds (verdict, MS_PROPERTY_MAGIC) || verdict->misses_sum)
    {
      sums = describe_sums (verdict);
      return repeats ? g_strdup_printf (_ ("%s, and numbers repeat."), sums)
                     : g_strdup_printf (_ ("%s; no number repeats."), sums);
    }

  if (verdict->comparison.kind != MS_COMPARISON_SAME && !repeats)
    return verdict->comparison.method == &ms_method_siamese
               ? g_strdup (_ ("Magic, but not the contest's square."))
               : g_strdup_printf (_ ("Magic, but not the square of the method “%s”."),
                                  _ (verdict->comparison.method->name));

  format_common_sum (verdict, &constant);
  ms_number_format ((MsWide) verdict->sums->order * verdict->sums->order, 1, &last);
  if (verdict->sums->order == 1)
    return g_strdup_printf (_ ("Magic with the sum %s, as a single number always is."),
                            constant.text);
  if (repeats)
    return g_strdup_printf (_ ("All sums are %s, but numbers repeat, so it is magic only in the "
                               "weak sense and not normal."),
                            constant.text);
  if (ms_verdict_holds (verdict, MS_PROPERTY_NORMAL))
    return g_strdup_printf (_ ("Magic with the sum %s, and normal: it has each of 1 to %s once."),
                            constant.text, last.text);
  return g_strdup_printf (_ ("Magic with the sum %s and no number repeats, but not normal: its "
                             "numbers are not 1 to %s."),
                          constant.text, last.text);
}

static char *
summarize (const MsVerdict *verdict)
{
  MsNumberText constant;

  if (verdict->totals != NULL)
    return ms_totals_report_summarize (verdict);
  if (!ms_verdict_holds (verdict, MS_PROPERTY_SEMI_MAGIC) || verdict->rules != MS_RULES_USUAL ||
      verdict->misses_sum || ms_rounding_explains (verdict->square, verdict->sums))
    return describe_sums (verdict);

  format_common_sum (verdict, &constant);
  if (!ms_verdict_holds (verdict, MS_PROPERTY_MAGIC))
    return g_strdup_printf (_ ("Only semi-magic, with the sum %s"), constant.text);
  if (verdict->comparison.kind != MS_COMPARISON_SAME)
    return g_strdup_printf (_ ("Magic, but not the square of the method “%s”"),
                            _ (verdict->comparison.method->name));
  if (verdict->census.repeated->len > 0)
    return g_strdup_printf (_ ("All sums are %s, but numbers repeat"), constant.text);
  if (ms_verdict_holds (verdict, MS_PROPERTY_NORMAL))
    return g_strdup_printf (_ ("Magic with the sum %s, and normal"), constant.text);
  return g_strdup_printf (_ ("Magic with the sum %s, but not normal"), constant.text);
}

char *
ms_report_get_summary (MsSquare *square,
                       const MsDemands *demands,
                       gboolean *passes,
                       MsGrade *grade,
                       const MsMonitor *monitor,
                       GError **error)
{
  g_return_val_if_fail (square != NULL, NULL);

  MsDemands asked = demands != NULL ? *demands : (MsDemands){ 0 };
  g_autoptr (MsVerdict) verdict =
      ms_verdict_new_brief (square, asked.against, asked.rules, monitor, error);

  *passes = FALSE;
  *grade = MS_GRADE_NONE;
  if (verdict == NULL)
    return NULL;
  ms_verdict_hold_to_sum (verdict, asked.sum);
  *passes = ms_verdict_passes (verdict, asked.must_be_normal);
  *grade = ms_verdict_get_grade (verdict);
  return summarize (verdict);
}

static void
finding_clear (gpointer data)
{
  MsFinding *finding = data;

  g_free (finding->text);
  g_clear_pointer (&finding->parts, g_array_unref);
}

static GArray *
findings_new (void)
{
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (MsFinding));

  g_array_set_clear_func (findings, finding_clear);
  return findings;
}

static void
add (GArray *findings, MsEvidence evidence, char *text)
{
  MsFinding finding = { text, evidence };

  g_array_append_val (findings, finding);
}

static void
add_fix (GArray *findings, const MsVerdict *verdict)
{
  const MsCell *cells = verdict->fix.cells;
  MsNumberText first, second;
  g_autofree char *swap = NULL;

  if (verdict->fix.kind == MS_FIX_NONE)
    return;

  ms_square_format_cell (verdict->square, cells[0].row, cells[0].column, &first);
  if (verdict->fix.kind == MS_FIX_REPLACE)
    {
      add (findings, ms_evidence_of_cell (cells[0]),
           g_strdup_printf (
               _ ("One wrong cell explains it: the %s in row %d, column %d should be %s."),
               first.text, cells[0].row + 1, cells[0].column + 1,
               format (verdict, verdict->fix.value, &second)));
      return;
    }

  ms_square_format_cell (verdict->square, cells[1].row, cells[1].column, &second);
  swap = g_strdup_printf (_ ("One swap explains it: exchange the %s in row %d, column %d with the "
                             "%s in row %d, column %d."),
                          first.text, cells[0].row + 1, cells[0].column + 1, second.text,
                          cells[1].row + 1, cells[1].column + 1);
  add (findings, ms_evidence_of_pair (cells[0], cells[1]),
       ms_sentences_join (swap, verdict->fix.has_rivals ? _ ("Other swaps would do too.") : NULL));
}

static GArray *
list_lines_off (const MsVerdict *verdict)
{
  GArray *lines = findings_new ();

  for (int i = 0; i < ms_line_count (verdict->sums->order); i++)
    {
      MsWide excess = ms_sums_get_excess (verdict->sums, i);
      MsLine line = ms_line_nth (verdict->sums->order, i);
      g_autofree char *name = NULL;
      MsNumberText sum, distance;

      if (excess == 0)
        continue;
      name = ms_line_to_string (line);
      add (lines, ms_evidence_of_line (line),
           g_strdup_printf (excess > 0 ? _ ("%s adds up to %s, which is %s over.")
                                       : _ ("%s adds up to %s, which is %s under."),
                            name, format (verdict, verdict->sums->lines[i].total, &sum),
                            format (verdict, ABS (excess), &distance)));
    }
  return lines;
}

static void
add_lines (GArray *findings, const MsVerdict *verdict)
{
  g_autoptr (GArray) lines = list_lines_off (verdict);
  const MsFinding *first;
  MsNumberText constant;

  if (lines->len == 0)
    return;

  first = &g_array_index (lines, MsFinding, 0);
  if (lines->len == 1)
    {
      add (findings, first->evidence, g_strdup (first->text));
      return;
    }
  add (findings, first->evidence,
       g_strdup_printf (
           ngettext ("%u line does not add up to %s.", "%u lines do not add up to %s.", lines->len),
           lines->len, format (verdict, verdict->sums->constant, &constant)));
  g_array_index (findings, MsFinding, findings->len - 1).parts = g_steal_pointer (&lines);
}

static void
add_totals (GArray *findings, const MsVerdict *verdict)
{
  for (int i = 0; i < verdict->totals->n_lines && findings->len < MOST_LISTED_LINES; i++)
    {
      char *fault = ms_totals_report_fault (verdict, i);

      if (fault != NULL)
        add (findings, ms_evidence_of_line (ms_line_nth (verdict->sums->order, i)), fault);
    }
}

static char *
list_numbers (const MsVerdict *verdict, GArray *numbers, gint64 count)
{
  g_autoptr (GString) list = g_string_new (NULL);
  MsNumberText buffer;

  for (int i = 0; i < MIN (count, MOST_LISTED_NUMBERS); i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "",
                            format (verdict, g_array_index (numbers, gint64, i), &buffer));
  if (count <= MOST_LISTED_NUMBERS)
    return g_strdup (list->str);
  /* Translators: a list of numbers, then a count. */
  return g_strdup_printf (_ ("%s and %s more"), list->str,
                          ms_number_format (count - MOST_LISTED_NUMBERS, 1, &buffer));
}

static void
add_census (GArray *findings, const MsVerdict *verdict)
{
  const MsCensus *census = &verdict->census;
  g_autofree char *repeated = list_numbers (verdict, census->repeated, census->repeated->len);
  g_autofree char *missing = list_numbers (verdict, census->missing, census->n_missing);

  if (census->repeated->len > 0)
    add (findings, (MsEvidence){ 0 }, g_strdup_printf (_ ("Used more than once: %s."), repeated));
  /* A puzzle that has a larger number, or a sum of its own, was never meant to have them. */
  if (census->n_missing > 0 && verdict->totals == NULL && !verdict->has_stated_sum &&
      (census->blanks == 0 || ms_square_get_largest (verdict->square) <=
                                  (gint64) verdict->sums->order * verdict->sums->order))
    add (findings, (MsEvidence){ 0 }, g_strdup_printf (_ ("Missing from 1 to N²: %s."), missing));
}

static void
add_lore (GArray *findings, const MsVerdict *verdict)
{
  const MsFamous *famous = verdict->famous;
  g_autofree char *opening = NULL;

  if (famous != NULL)
    {
      opening = verdict->famous_orientation == MS_ORIENTATION_NONE
                    ? g_strdup_printf (_ ("It is a famous square: %s."), _ (famous->name))
                    : g_strdup_printf (_ ("It is a famous square: %s, %s."), _ (famous->name),
                                       ms_orientation_get_phrase (verdict->famous_orientation));
      add (findings, (MsEvidence){ 0 }, ms_sentences_join (opening, _ (famous->story)));
    }
  if (verdict->frenicle_number > 0)
    add (findings, (MsEvidence){ 0 },
         g_strdup_printf (_ ("It is number %d of the 880 in Frénicle’s list."),
                          verdict->frenicle_number));
  if (verdict->is_perfect_from_zero)
    add (findings, (MsEvidence){ 0 },
         g_strdup (_ ("It is most-perfect, counting from 0 as Kathleen Ollerenshaw did.")));
}

static void
add_recipes (GArray *findings, const MsVerdict *verdict)
{
  MsSequence sequence = MS_SEQUENCE_NORMAL;
  MsNumberText start, increment;

  /* Every method builds a single number. */
  if (verdict->sums->order == 1)
    return;

  /* At order 3 they all build the same one, turned. */
  for (guint i = 0; i < verdict->recipes->len && (i == 0 || verdict->sums->order > 3); i++)
    {
      const MsRecipe *recipe = &g_array_index (verdict->recipes, MsRecipe, i);

      sequence = recipe->sequence;
      /* Translators: a method's name, and a phrase such as "transposed". */
      add (findings, (MsEvidence){ 0 },
           g_strdup_printf (_ ("It is the square of the method “%s”, %s."),
                            _ (recipe->method->name),
                            ms_orientation_get_phrase (recipe->orientation)));
    }
  if (verdict->recipes->len > 0 && !ms_verdict_holds (verdict, MS_PROPERTY_NORMAL))
    add (findings, (MsEvidence){ 0 },
         g_strdup_printf (_ ("Its numbers start at %s and go up by %s."),
                          format (verdict, sequence.start, &start),
                          format (verdict, sequence.increment, &increment)));
}

GArray *
ms_report_get_findings (const MsVerdict *verdict, MsWording wording)
{
  GArray *findings = findings_new ();
  MsNumberText sum;

  if (verdict->has_stated_sum)
    add (findings, (MsEvidence){ 0 },
         g_strdup_printf (_ ("The text with the square states the sum %s."),
                          format (verdict, verdict->sums->constant, &sum)));
  if (verdict->comparison.method != NULL)
    add (findings, ms_comparison_get_evidence (&verdict->comparison),
         ms_comparison_explain (&verdict->comparison, verdict->sums->order, wording));
  add_fix (findings, verdict);
  add_census (findings, verdict);
  (verdict->totals != NULL ? add_totals : add_lines) (findings, verdict);
  add_lore (findings, verdict);
  add_recipes (findings, verdict);
  return findings;
}

/* Text cannot unfold, so it lists the lines themselves. */
static void
append_finding (GString *text, const MsFinding *finding)
{
  int rest;

  if (finding->parts == NULL)
    {
      g_string_append_printf (text, "\n%s", finding->text);
      return;
    }

  for (guint i = 0; i < MIN (finding->parts->len, MOST_LISTED_LINES); i++)
    g_string_append_printf (text, "\n%s", g_array_index (finding->parts, MsFinding, i).text);
  rest = (int) finding->parts->len - MOST_LISTED_LINES;
  if (rest > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (
          text, ngettext ("%d more line is off.", "%d more lines are off.", rest), rest);
    }
}

char *
ms_report_to_text (const MsVerdict *verdict, const char *const *notes)
{
  g_autofree char *headline = ms_report_get_headline (verdict);
  g_autoptr (GArray) findings = ms_report_get_findings (verdict, MS_WORDING_NOIP);
  GString *text = g_string_new (headline);

  for (guint i = 0; i < findings->len; i++)
    append_finding (text, &g_array_index (findings, MsFinding, i));

  g_string_append_c (text, '\n');
  for (int property = 0, listed = 0; property < MS_N_PROPERTIES; property++)
    if (ms_verdict_holds (verdict, property))
      {
        g_string_append (text, listed++ == 0 ? "\n" : "");
        g_string_append_printf (text, _ ("%s: %s"), ms_property_get_name (property), _ ("yes"));
        g_string_append_c (text, '\n');
      }

  for (int i = 0; notes[i] != NULL; i++)
    g_string_append_printf (text, "%s%s\n", i == 0 ? "\n" : "", notes[i]);
  return g_string_free (text, FALSE);
}
