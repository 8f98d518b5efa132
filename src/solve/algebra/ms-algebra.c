/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/algebra/ms-algebra.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "solve/ms-lines.h"

/* Each step goes through all the cells that are no numbers. */
#define MOST_BLANKS 1000
#define LARGEST_ORDER_WITH_PRODUCTS 25
/* A longer line is written with its numbers added up. */
#define LONGEST_WRITTEN_LINE 9
#define NAMES "tuvwpqrshkmnabcdfgjxyzαβγδθλμφψω"
/* For a blank that no name is left for, in a square far past any homework. */
#define FIRST_NAMELESS 0x4E00

typedef struct
{
  int size;
  MsExpression *numbers; /* their total */
  GArray *places;        /* the indices of its other cells */
  int n_open;            /* of those, with no expression yet */
  gboolean holds;
} Line;

typedef struct
{
  MsAlgebra *result;
  MsUnknowns *unknowns;
  MsNotation notation;
  int order;
  gboolean has_corner_rule; /* of order 3, with sums and diagonals */
  MsLines *required;        /* or NULL if there are only the plain lines */
  Line *lines;
  int n_lines;
  GArray **through;  /* for each place, the indices of its lines */
  const char *names; /* that no blank has yet */
  gint64 next_nameless;
} Working;

#define say(self, ...) g_ptr_array_add ((self)->result->steps, g_strdup_printf (__VA_ARGS__))

void
ms_algebra_free (MsAlgebra *self)
{
  g_clear_pointer (&self->unknowns, ms_unknowns_free);
  g_ptr_array_unref (self->steps);
  g_free (self->contradiction);
  g_free (self);
}

static void
working_clear (Working *self)
{
  for (int i = 0; i < self->n_lines; i++)
    {
      g_clear_pointer (&self->lines[i].numbers, ms_expression_free);
      g_clear_pointer (&self->lines[i].places, g_array_unref);
    }
  for (GArray **lines = self->through; lines != NULL && *lines != NULL; lines++)
    g_array_unref (*lines);
  g_clear_pointer (&self->result, ms_algebra_free);
  g_clear_pointer (&self->required, ms_lines_unref);
  g_free (self->through);
  g_free (self->lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Working, working_clear)

static MsCell
get_cell (const Working *self, int line, int position)
{
  if (self->required != NULL)
    return ms_cell_nth (self->order, ms_lines_get_cells (self->required, line)[position]);
  return ms_line_get_cell (ms_line_nth (self->order, line), self->order, position);
}

static char *
get_name (const Working *self, int line)
{
  return self->required != NULL ? ms_lines_get_name (self->required, line)
                                : ms_line_to_string (ms_line_nth (self->order, line));
}

static MsExpression *
read_number (const Working *self, MsCell cell, GError **error)
{
  return ms_notation_read (
      self->notation, ms_square_get_numeral (self->unknowns->square, cell.row, cell.column), error);
}

static gboolean
read_line (Working *self, int index, GError **error)
{
  const MsSquare *square = self->unknowns->square;
  Line *line = &self->lines[index];
  MsWide total = 0;

  *line =
      (Line){ self->required != NULL ? ms_lines_get_size (self->required, index) : self->order,
              ms_expression_new (MS_RATIONAL_WHOLE (0)), g_array_new (FALSE, FALSE, sizeof (int)) };
  for (int i = 0; i < line->size; i++)
    {
      MsCell cell = get_cell (self, index, i);
      gint64 value = ms_square_get (square, cell.row, cell.column);
      int place = value == MS_BLANK ? ms_unknowns_find (self->unknowns, cell) : -1;
      g_autoptr (MsExpression) logarithm = NULL;

      if (place >= 0)
        {
          g_array_append_val (line->places, place);
          g_array_append_val (self->through[place], index);
          line->n_open += self->unknowns->cells->pdata[place] == NULL;
        }
      else if (!self->notation.multiplies)
        total += value;
      else if ((logarithm = read_number (self, cell, error)) != NULL)
        ms_expression_add (line->numbers, logarithm, MS_RATIONAL_WHOLE (1));
      else
        return FALSE;
    }
  line->numbers->constant = ms_rational_new (total, ms_square_get_denominator (square));
  return TRUE;
}

/* Of the cells that have an expression. */
static MsExpression *
add_up (const Working *self, const Line *line)
{
  MsExpression *total = ms_expression_copy (line->numbers);

  for (guint i = 0; i < line->places->len; i++)
    {
      MsExpression *cell = self->unknowns->cells->pdata[g_array_index (line->places, int, i)];

      if (cell != NULL)
        ms_expression_add (total, cell, MS_RATIONAL_WHOLE (1));
    }
  return total;
}

static MsExpression *
get_target (const Working *self, const Line *line)
{
  MsExpression *target = ms_expression_copy (self->unknowns->sum);

  ms_expression_scale (target, ms_rational_new (line->size, self->order));
  return target;
}

/* What @line lacks; or its total, while the sum is not known. */
static MsExpression *
get_lack (const Working *self, const Line *line)
{
  g_autoptr (MsExpression) total = add_up (self, line);
  MsExpression *lack;

  if (self->unknowns->sum == NULL)
    return g_steal_pointer (&total);
  lack = get_target (self, line);
  ms_expression_add (lack, total, MS_RATIONAL_WHOLE (-1));
  return lack;
}

/* Appends the cells that have an expression to a sum, or takes them from it. */
static GString *
write_line (const Working *self, int index, GString *text, gboolean takes_away)
{
  const Line *line = &self->lines[index];
  gboolean is_long = line->size > LONGEST_WRITTEN_LINE;
  g_autoptr (MsExpression) total = is_long ? add_up (self, line) : NULL;

  if (is_long)
    ms_notation_append (self->notation, text, total, takes_away);
  for (int i = 0; !is_long && i < line->size; i++)
    {
      MsCell cell = get_cell (self, index, i);
      int place = ms_unknowns_find (self->unknowns, cell);
      g_autoptr (MsExpression) number = place < 0 ? read_number (self, cell, NULL) : NULL;
      const MsExpression *part = place < 0 ? number : self->unknowns->cells->pdata[place];

      if (part != NULL)
        ms_notation_append (self->notation, text, part, takes_away);
    }
  return text;
}

/* "(x + 5) + 12 + 14 = x + 31" */
static char *
work_out (const Working *self, GString *text, const MsExpression *result)
{
  g_autofree char *last = ms_notation_format (self->notation, result);

  if (!g_str_equal (text->str, last))
    g_string_append_printf (text, " = %s", last);
  return g_string_free (text, FALSE);
}

static void
take_sum (Working *self, int index)
{
  g_autofree char *name = get_name (self, index);
  MsExpression *total = add_up (self, &self->lines[index]);
  g_autofree char *working =
      work_out (self, write_line (self, index, g_string_new (NULL), FALSE), total);
  g_autofree char *sum = NULL;

  self->unknowns->sum = total;
  ms_expression_scale (total, ms_rational_new (self->order, self->lines[index].size));
  sum = ms_notation_format (self->notation, total);
  if (self->lines[index].size != self->order)
    say (self, _ ("%s makes %s, so a whole line makes %s."), name, working, sum);
  else if (self->notation.multiplies)
    say (self, _ ("%s gives the product: %s."), name, working);
  else
    say (self, _ ("%s gives the sum: %s."), name, working);
}

static void
contradict (Working *self, int index)
{
  g_autofree char *name = get_name (self, index);
  g_autoptr (MsExpression) total = add_up (self, &self->lines[index]);
  g_autoptr (MsExpression) target = get_target (self, &self->lines[index]);
  g_autofree char *has = ms_notation_format (self->notation, total);
  g_autofree char *wanted = ms_notation_format (self->notation, target);
  g_autofree char *values = ms_unknowns_list_values (self->unknowns);
  g_autofree char *working =
      work_out (self, write_line (self, index, g_string_new (NULL), FALSE), total);

  if (values != NULL)
    /* Translators: as "x = 5", "Row 3", "1 + 5 + 3 = 9", and a number. */
    say (self, _ ("Other lines need %s. %s then makes %s, not %s."), values, name, working, wanted);
  else
    say (self, _ ("%s comes to %s, not %s."), name, has, wanted);
  self->result->contradiction = g_strdup (self->result->steps->pdata[self->result->steps->len - 1]);
}

/* Solves @zero = 0, which @equation says in words that lack only the result. Letters that were
 * known in terms of that one then get their numbers. */
static void
solve_for_unknown (Working *self, const MsExpression *zero, const char *equation)
{
  MsUnknowns *unknowns = self->unknowns;
  g_autoptr (GPtrArray) before = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MsExpression) value = NULL;
  g_autofree char *solution = NULL;
  char letter[8] = "";
  gint64 unknown;

  for (guint i = 0; i < unknowns->letters->len; i++)
    g_ptr_array_add (before, ms_expression_count_unknowns (unknowns->values->pdata[i]) == 1
                                 ? ms_notation_format (self->notation, unknowns->values->pdata[i])
                                 : NULL);
  value = ms_unknowns_eliminate (unknowns, zero, &unknown);
  solution = ms_notation_format (self->notation, value);
  g_unichar_to_utf8 ((gunichar) unknown, letter);
  /* Translators: words that end in an equation, then a letter and its value. */
  say (self, _ ("%s, so %s = %s."), equation, letter, solution);

  for (guint i = 0; i < unknowns->letters->len; i++)
    if (before->pdata[i] != NULL && g_array_index (unknowns->letters, gunichar, i) != unknown &&
        ms_expression_count_unknowns (unknowns->values->pdata[i]) == 0)
      {
        g_autofree char *number = ms_notation_format (self->notation, unknowns->values->pdata[i]);

        letter[g_unichar_to_utf8 (g_array_index (unknowns->letters, gunichar, i), letter)] = '\0';
        say (self, _ ("Then %s = %s = %s."), letter, (char *) before->pdata[i], number);
      }
  if (ms_unknowns_has_letter (unknowns, unknown))
    self->result->n_letter_steps = self->result->steps->len;
}

static void
solve_equation (Working *self, int index, const MsExpression *zero)
{
  g_autofree char *name = get_name (self, index);
  g_autoptr (MsExpression) total = add_up (self, &self->lines[index]);
  g_autoptr (MsExpression) target = get_target (self, &self->lines[index]);
  g_autoptr (GString) written = write_line (self, index, g_string_new (NULL), FALSE);
  g_autofree char *left = ms_notation_format (self->notation, total);
  g_autofree char *right = ms_notation_format (self->notation, target);
  g_autofree char *equation =
      g_str_equal (written->str, left)
          ? g_strdup_printf (_ ("%s gives the equation %s = %s"), name, left, right)
          : g_strdup_printf (_ ("%s gives the equation %s = %s. That is %s = %s"), name,
                             written->str, right, left, right);

  solve_for_unknown (self, zero, equation);
}

/* NULL while nothing is known of it. */
static MsExpression *
dup_cell (const Working *self, MsCell cell)
{
  int place = ms_unknowns_find (self->unknowns, cell);

  if (place < 0)
    return read_number (self, cell, NULL);
  return self->unknowns->cells->pdata[place] != NULL
             ? ms_expression_copy (self->unknowns->cells->pdata[place])
             : NULL;
}

/* The lines would show the same, but only through two more letters. FALSE if it says nothing. */
static gboolean
use_corner (Working *self)
{
  for (int i = 0; self->has_corner_rule && i < 4; i++)
    {
      MsCell place = { i / 2 * 2, i % 2 * 2 };
      g_autoptr (MsExpression) zero = dup_cell (self, place);
      g_autoptr (MsExpression) side = dup_cell (self, (MsCell){ 1, 2 - place.column });
      g_autoptr (MsExpression) end = dup_cell (self, (MsCell){ 2 - place.row, 1 });
      g_autoptr (GString) halves = g_string_new (NULL);
      g_autofree char *twice = NULL;
      g_autofree char *equation = NULL;

      if (zero == NULL || side == NULL || end == NULL)
        continue;
      ms_expression_scale (zero, MS_RATIONAL_WHOLE (2));
      twice = ms_notation_format (self->notation, zero);
      ms_expression_add (zero, side, MS_RATIONAL_WHOLE (-1));
      ms_expression_add (zero, end, MS_RATIONAL_WHOLE (-1));
      if (!ms_expression_is_valid (zero) || zero->terms->len == 0)
        continue;

      ms_notation_append (self->notation, halves, side, FALSE);
      ms_notation_append (self->notation, halves, end, FALSE);
      equation = g_strdup_printf (_ ("In order 3, twice a corner is the two middle cells of the "
                                     "far sides together. For row %d, column %d that is %s = %s"),
                                  place.row + 1, place.column + 1, twice, halves->str);
      solve_for_unknown (self, zero, equation);
      return TRUE;
    }
  return FALSE;
}

/* Uses the simplest full line that says something new. FALSE if there is none. */
static gboolean
use_full_line (Working *self, gboolean *overflows)
{
  g_autoptr (MsExpression) simplest = NULL;
  int best = -1;

  for (int i = 0; i < self->n_lines; i++)
    {
      Line *line = &self->lines[i];
      g_autoptr (MsExpression) lack =
          line->n_open == 0 && !line->holds ? get_lack (self, line) : NULL;

      if (lack == NULL)
        continue;
      *overflows |= !ms_expression_is_valid (lack);
      line->holds = self->unknowns->sum != NULL && lack->terms->len == 0 &&
                    ms_rational_is (lack->constant, 0);
      if (!line->holds && (best < 0 || ms_expression_count_unknowns (lack) <
                                           ms_expression_count_unknowns (simplest)))
        {
          g_clear_pointer (&simplest, ms_expression_free);
          simplest = g_steal_pointer (&lack);
          best = i;
        }
    }

  if (best < 0 || *overflows)
    return FALSE;
  if (self->unknowns->sum == NULL)
    take_sum (self, best);
  else if (ms_expression_count_unknowns (simplest) == 0)
    contradict (self, best);
  else
    solve_equation (self, best, simplest);
  return TRUE;
}

static MsExpression *
name_blank (Working *self, MsCell cell)
{
  g_autoptr (GString) name = g_string_new (NULL);
  gint64 unknown;

  do
    {
      unknown = *self->names != '\0' ? g_utf8_get_char (self->names) : self->next_nameless++;
      self->names = *self->names != '\0' ? g_utf8_next_char (self->names) : self->names;
    }
  while (ms_unknowns_has_letter (self->unknowns, unknown));

  say (self, _ ("Call the number in row %d, column %d “%s”."), cell.row + 1, cell.column + 1,
       g_string_append_unichar (name, (gunichar) unknown)->str);
  return ms_expression_new_unknown (unknown);
}

static MsExpression *
derive_blank (Working *self, int index, MsCell cell)
{
  g_autofree char *name = get_name (self, index);
  g_autoptr (MsExpression) target = get_target (self, &self->lines[index]);
  MsExpression *lack = get_lack (self, &self->lines[index]);
  GString *text = g_string_new (NULL);
  g_autofree char *working = NULL;

  ms_notation_append (self->notation, text, target, FALSE);
  working = work_out (self, write_line (self, index, text, TRUE), lack);
  say (self, _ ("%s has one blank, so row %d, column %d is %s."), name, cell.row + 1,
       cell.column + 1, working);
  return lack;
}

/* Gives an expression to a blank of the line that has the fewest, unless a corner saves naming it.
 * FALSE if there is none. */
static gboolean
fill_blank (Working *self)
{
  GPtrArray *cells = self->unknowns->cells;
  const Line *best = NULL;
  const int *place;
  MsCell cell;

  for (const Line *line = self->lines; line < self->lines + self->n_lines; line++)
    if (line->n_open > 0 && (best == NULL || line->n_open < best->n_open))
      best = line;
  if (best == NULL)
    return FALSE;

  if ((best->n_open > 1 || self->unknowns->sum == NULL) && use_corner (self))
    return TRUE;

  for (place = &g_array_index (best->places, int, 0); cells->pdata[*place] != NULL;)
    place++;
  cell = g_array_index (self->unknowns->places, MsCell, *place);
  cells->pdata[*place] = best->n_open == 1 && self->unknowns->sum != NULL
                             ? derive_blank (self, (int) (best - self->lines), cell)
                             : name_blank (self, cell);
  for (guint i = 0; i < self->through[*place]->len; i++)
    self->lines[g_array_index (self->through[*place], int, i)].n_open--;
  return TRUE;
}

static gboolean
state_sum (Working *self, MsNumeral sum, GError **error)
{
  MsNumberText text;

  self->unknowns->sum = ms_notation_read (self->notation, sum, error);
  if (self->notation.multiplies)
    say (self, _ ("Every line must multiply to %s."), ms_numeral_format (sum, &text));
  else
    say (self, _ ("Every line must add up to %s."), ms_numeral_format (sum, &text));
  return self->unknowns->sum != NULL;
}

static gboolean
read_lines (Working *self, int count, const MsMonitor *monitor, GError **error)
{
  self->through = g_new0 (GArray *, self->unknowns->places->len + 1);
  for (guint i = 0; i < self->unknowns->places->len; i++)
    self->through[i] = g_array_new (FALSE, FALSE, sizeof (int));

  self->lines = g_new0 (Line, count);
  self->n_lines = count;
  for (int i = 0; i < count; i++)
    if (!ms_monitor_report (monitor, (double) i / count, error) || !read_line (self, i, error))
      return FALSE;
  return TRUE;
}

MsAlgebra *
ms_algebra_solve (const MsSquare *square,
                  const MsNumeral *sum,
                  MsRules rules,
                  MsRequirements requirements,
                  const MsMonitor *monitor,
                  GError **error)
{
  g_auto (Working) self = { .names = NAMES, .next_nameless = FIRST_NAMELESS };
  gboolean overflows = FALSE;

  g_return_val_if_fail (square != NULL, NULL);

  self.order = ms_square_get_order (square);
  self.has_corner_rule = self.order == 3 && rules == MS_RULES_USUAL;
  self.notation.multiplies = (rules & MS_RULE_PRODUCTS) != 0;
  if (self.notation.multiplies && self.order > LARGEST_ORDER_WITH_PRODUCTS)
    {
      ms_error_too_large (error, _ ("The largest order that can be completed with products is %d."),
                          LARGEST_ORDER_WITH_PRODUCTS);
      return NULL;
    }
  self.notation.as_fractions =
      ms_square_has_fractions (square) || (sum != NULL && sum->is_fraction) ||
      (self.notation.multiplies && ms_square_get_denominator (square) == 1);

  self.result = g_new0 (MsAlgebra, 1);
  self.result->steps = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self.result->unknowns = self.unknowns =
      ms_unknowns_new (square, self.notation, MAX (MOST_BLANKS, ms_line_count (self.order)), error);
  if (self.unknowns == NULL || (sum != NULL && !state_sum (&self, *sum, error)))
    return NULL;

  if (requirements != MS_REQUIRE_NOTHING)
    self.required = ms_lines_new (self.order, requirements);
  if (!read_lines (&self,
                   self.required != NULL ? ms_lines_get_count (self.required)
                                         : ms_rules_count_lines (rules, self.order),
                   monitor, error))
    return NULL;

  while (self.result->contradiction == NULL &&
         (use_full_line (&self, &overflows) || (!overflows && fill_blank (&self))))
    if (!ms_monitor_report (monitor, 1, error))
      return NULL;

  if (!overflows)
    return g_steal_pointer (&self.result);
  ms_error_too_large (error, _ ("The numbers in these equations grow too large."));
  return NULL;
}
