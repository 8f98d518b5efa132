/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-property.h"

#include <glib/gi18n.h>

#include "core/ms-scan.h"
#include "core/ms-vectorized.h"

/* 128 MB of bits. A square of more cells than this takes several passes. */
#define NUMBERS_PER_PASS (G_GINT64_CONSTANT (1) << 30)

#define HOLDS ((MsOutcome){ .holds = TRUE })

typedef struct
{
  const MsSquare *square;
  const MsSums *sums;
  int order;
  const MsMonitor *monitor;
  GError *error; /* a cancellation, after which an outcome means nothing */
} Subject;

/* A sum of squared cells needs more than 128 bits. */
typedef struct
{
  MsUnsignedWide low;
  int carries;
} SquaredSum;

static MsOutcome
fails (MsEvidence evidence, const char *reason)
{
  return (MsOutcome){ FALSE, evidence, reason };
}

static gint64
get (const Subject *subject, MsCell cell)
{
  return ms_square_get (subject->square, cell.row, cell.column);
}

static gboolean
proceed (Subject *subject, int done, int count)
{
  return ms_monitor_report (subject->monitor, (double) done / count, &subject->error);
}

static MsOutcome
check_lines (const Subject *subject, int first, int end)
{
  for (int i = first; i < end; i++)
    {
      MsEvidence line = ms_evidence_of_line (ms_line_nth (subject->order, i));

      if (subject->sums->lines[i].blanks > 0)
        return fails (line, N_ ("This line has a blank."));
      if (ms_sums_get_excess (subject->sums, i) != 0)
        return fails (line, N_ ("This line has another sum."));
    }
  return HOLDS;
}

static MsOutcome
decide_semi_magic (Subject *subject)
{
  return check_lines (subject, 0, 2 * subject->order);
}

static MsOutcome
decide_magic (Subject *subject)
{
  return check_lines (subject, 2 * subject->order, ms_line_count (subject->order));
}

static MsOutcome
explain_abnormal (Subject *subject, MsCell cell)
{
  gint64 value = get (subject, cell);
  MsCell first = cell;

  if (value != MS_BLANK)
    ms_scan_find (subject->square, value, &first, subject->monitor, &subject->error);
  if (!ms_cell_equal (first, cell))
    return fails (ms_evidence_of_pair (first, cell), N_ ("These cells hold the same number."));
  return fails (ms_evidence_of_cell (cell), N_ ("This cell is not a whole number from 1 to N²."));
}

static MsOutcome
find_fraction (Subject *subject)
{
  MsScan scan;

  ms_scan_init (&scan, subject->square, subject->monitor, &subject->error);
  while (ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      if (scan.cells[i] % ms_square_get_denominator (subject->square) != 0)
        return explain_abnormal (subject, (MsCell){ scan.row, scan.column + i });
  return HOLDS;
}

/* Ticks off the numbers from @first on, and returns how many cells of the run were fine. */
static int
tick_off (const MsScan *scan, guint64 *seen, guint64 first, guint64 total)
{
  guint64 in_pass = MIN (total - first, NUMBERS_PER_PASS);

  for (int i = 0, count = scan->count; i < count; i++)
    {
      guint64 index = (guint64) scan->cells[i] - 1 - first;

      if (G_LIKELY (index < in_pass))
        {
          guint64 old = seen[index / 64];

          seen[index / 64] = old | G_GUINT64_CONSTANT (1) << index % 64;
          if (seen[index / 64] == old)
            return i;
        }
      else if (index + first >= total)
        return i;
    }
  return scan->count;
}

/* The quick way, which tests no cell: N² cells from 1 to N² differ if they leave out no number.
 * FALSE means only that they need a closer look. */
static gboolean
is_plainly_normal (Subject *subject, gint64 total)
{
  g_autofree guint64 *seen = NULL;
  gint64 n_seen = 0;
  MsScan scan;

  if (total > NUMBERS_PER_PASS || ms_square_has_blanks (subject->square) ||
      ms_square_get_smallest (subject->square) != 1 ||
      ms_square_get_largest (subject->square) != total)
    return FALSE;

  seen = g_new0 (guint64, total / 64 + 1);
  ms_scan_init (&scan, subject->square, subject->monitor, &subject->error);
  while (ms_scan_next (&scan))
#pragma GCC unroll 4
    for (int i = 0, count = scan.count; i < count; i++)
      seen[(guint64) scan.cells[i] / 64] |= G_GUINT64_CONSTANT (1) << (guint64) scan.cells[i] % 64;
  for (gint64 i = 0; i <= total / 64; i++)
    n_seen += __builtin_popcountll (seen[i]);
  return n_seen == total;
}

static MsOutcome
decide_normal (Subject *subject)
{
  gint64 total = (gint64) subject->order * subject->order;

  if (ms_square_get_denominator (subject->square) != 1)
    return find_fraction (subject);
  if (is_plainly_normal (subject, total))
    return HOLDS;

  for (gint64 first = 0; first < total && subject->error == NULL; first += NUMBERS_PER_PASS)
    {
      g_autofree guint64 *seen = g_new0 (guint64, MIN (total, NUMBERS_PER_PASS) / 64 + 1);
      MsScan scan;

      ms_scan_init (&scan, subject->square, subject->monitor, &subject->error);
      while (ms_scan_next (&scan))
        {
          int fine = tick_off (&scan, seen, first, total);

          if (fine < scan.count)
            return explain_abnormal (subject, (MsCell){ scan.row, scan.column + fine });
        }
    }
  return HOLDS;
}

/* Many pairs at a time, in 64 bits. FALSE means only that they need a closer look. */
MS_VECTORIZED static gboolean
pairs_plainly_agree (const gint64 *cells, const gint64 *opposite, int count, MsWide pair_sum)
{
  guint64 differences = 0;
  guint64 large = 0;

  for (int i = 0; i < count; i++)
    {
      differences |= ((guint64) cells[i] + (guint64) opposite[count - 1 - i]) ^ (guint64) pair_sum;
      large |= (guint64) (cells[i] | opposite[count - 1 - i]);
    }
  return differences == 0 && large >> 62 == 0 && pair_sum >= 0 && pair_sum <= G_MAXINT64;
}

static MsOutcome
decide_associative (Subject *subject)
{
  int last = subject->order - 1;
  MsWide pair_sum = 2 * subject->sums->constant / subject->order;
  MsScan scan;

  ms_scan_init (&scan, subject->square, subject->monitor, &subject->error);
  while (ms_scan_next (&scan) && scan.row <= last / 2)
    {
      gint64 opposite[MS_RUN_LENGTH];

      ms_square_fill_row (subject->square, last - scan.row,
                          subject->order - scan.column - scan.count, scan.count, opposite);
      if (pairs_plainly_agree (scan.cells, opposite, scan.count, pair_sum))
        continue;
      for (int i = 0; i < scan.count; i++)
        if ((MsWide) scan.cells[i] + opposite[scan.count - 1 - i] != pair_sum)
          return fails (ms_evidence_of_pair ((MsCell){ scan.row, scan.column + i },
                                             (MsCell){ last - scan.row, last - scan.column - i }),
                        N_ ("These opposite cells have another sum."));
    }
  return HOLDS;
}

static MsOutcome
decide_pandiagonal (Subject *subject)
{
  for (int i = 2; i < 2 * subject->order && proceed (subject, i, 2 * subject->order); i++)
    {
      MsLine line = { i % 2 == 0 ? MS_LINE_DIAGONAL : MS_LINE_ANTIDIAGONAL, i / 2 };

      if (ms_line_sum (line, subject->square).total != subject->sums->constant)
        return fails (ms_evidence_of_line (line), N_ ("This broken diagonal has another sum."));
    }
  return HOLDS;
}

/* With its top left corner at @row and @column, wrapping around. */
static MsEvidence
get_block (int order, int row, int column)
{
  int below = (row + 1) % order;
  int right = (column + 1) % order;

  return (MsEvidence){
    .n_cells = 4, .cells = { { row, column }, { row, right }, { below, column }, { below, right } }
  };
}

static MsWide
add_up (const Subject *subject, const MsEvidence *cells)
{
  MsWide sum = 0;

  for (int i = 0; i < cells->n_cells; i++)
    sum += get (subject, cells->cells[i]);
  return sum;
}

static MsOutcome
decide_most_perfect (Subject *subject)
{
  int order = subject->order;
  MsWide pair_sum =
      (MsWide) ms_square_get_smallest (subject->square) + ms_square_get_largest (subject->square);

  if (order % 4 != 0)
    return fails ((MsEvidence){ 0 }, N_ ("The order is not a multiple of 4."));

  for (int row = 0; row < order && proceed (subject, row, order); row++)
    for (int column = 0; column < order; column++)
      {
        MsCell far = { (row + order / 2) % order, (column + order / 2) % order };
        MsEvidence block = get_block (order, row, column);

        if (add_up (subject, &block) != 2 * pair_sum)
          return fails (block, N_ ("This 2×2 block does not add up to 2(N² + 1)."));
        if ((MsWide) get (subject, block.cells[0]) + get (subject, far) != pair_sum)
          return fails (ms_evidence_of_pair (block.cells[0], far),
                        N_ ("These cells, N/2 apart, do not add up to N² + 1."));
      }
  return HOLDS;
}

static SquaredSum
sum_squares (const Subject *subject, MsLine line)
{
  SquaredSum sum = { 0 };

  for (int position = 0; position < subject->order; position++)
    {
      MsWide cell = get (subject, ms_line_get_cell (line, subject->order, position));

      sum.carries += __builtin_add_overflow (sum.low, (MsUnsignedWide) (cell * cell), &sum.low);
    }
  return sum;
}

static MsOutcome
decide_bimagic (Subject *subject)
{
  int count = ms_line_count (subject->order);
  SquaredSum first = sum_squares (subject, ms_line_nth (subject->order, 0));

  for (int i = 1; i < count && proceed (subject, i, count); i++)
    {
      MsLine line = ms_line_nth (subject->order, i);
      SquaredSum sum = sum_squares (subject, line);

      if (sum.low != first.low || sum.carries != first.carries)
        return fails (ms_evidence_of_line (line),
                      N_ ("Squared, this line has another sum than the first row."));
    }
  return HOLDS;
}

/* The inner squares are magic exactly if each border adds the same to every line that it ends. */
static MsOutcome
decide_concentric (Subject *subject)
{
  int order = subject->order;

  for (int near = 0, far = order - 1; far - near >= 4 && proceed (subject, 2 * near, order);
       near++, far--)
    for (int i = near; i < far; i++)
      {
        const MsEvidence pairs[] = {
          ms_evidence_of_pair ((MsCell){ near, i }, (MsCell){ far, i > near ? i : far }),
          ms_evidence_of_pair ((MsCell){ i, far }, (MsCell){ i > near ? i : far, near }),
        };

        for (gsize k = 0; k < G_N_ELEMENTS (pairs); k++)
          if (add_up (subject, &pairs[k]) * order != 2 * subject->sums->constant)
            return fails (pairs[k], N_ ("These ends of a line have another sum than the others."));
      }
  return HOLDS;
}

/* One of four: it points down or up by @sign, and lies on its side if @is_turned. A @sign of 0
 * gives the first half of a row or column, twice. */
static MsOutcome
check_bent_line (Subject *subject, int start, int sign, gboolean is_turned)
{
  int order = subject->order;
  MsEvidence evidence = { 0 };
  MsWide sum = 0;

  for (int i = 0; i < order; i++)
    {
      int inward = MIN (i, order - 1 - i);
      int across = (start + order + sign * inward) % order;
      int along = sign != 0 ? i : inward;
      MsCell cell = is_turned ? (MsCell){ along, across } : (MsCell){ across, along };

      sum += get (subject, cell);
      if (i < MIN ((int) G_N_ELEMENTS (evidence.cells), order / 2))
        evidence.cells[evidence.n_cells++] = cell;
    }
  if (sum == subject->sums->constant)
    return HOLDS;
  return fails (evidence, sign != 0
                              ? N_ ("The bent diagonal that starts here has another sum.")
                              : N_ ("The half line that starts here does not have half the sum."));
}

static MsOutcome
decide_franklin (Subject *subject)
{
  int order = subject->order;
  MsOutcome outcome = HOLDS;

  if (order % 4 != 0)
    return fails ((MsEvidence){ 0 }, N_ ("The order is not a multiple of 4."));

  for (int row = 0; row < order && outcome.holds && proceed (subject, row, order); row++)
    {
      for (int i = 0; i < 6 && outcome.holds; i++)
        outcome = check_bent_line (subject, row, i % 3 - 1, i >= 3);
      for (int column = 0; column < order && outcome.holds; column++)
        {
          MsEvidence block = get_block (order, row, column);

          if (add_up (subject, &block) * (order / 4) != subject->sums->constant)
            outcome = fails (block, N_ ("This 2×2 block has another sum."));
        }
    }
  return outcome;
}

static const struct
{
  const char *id;
  const char *name;
  const char *meaning;
  MsProperty requires; /* an earlier one, or itself */
  MsOutcome (*decide) (Subject *subject);
} properties[MS_N_PROPERTIES] = {
  { "semi-magic", N_ ("Semi-magic"), N_ ("All rows and columns have one sum."),
    MS_PROPERTY_SEMI_MAGIC, decide_semi_magic },
  { "magic", N_ ("Magic"), N_ ("Both diagonals have that sum too."), MS_PROPERTY_SEMI_MAGIC,
    decide_magic },
  { "normal", N_ ("Normal"), N_ ("The cells are 1 to N², each once."), MS_PROPERTY_NORMAL,
    decide_normal },
  { "associative", N_ ("Associative"), N_ ("Magic, and opposite cells always have one sum."),
    MS_PROPERTY_MAGIC, decide_associative },
  { "pandiagonal", N_ ("Pandiagonal"), N_ ("Magic, and so are the diagonals that wrap around."),
    MS_PROPERTY_MAGIC, decide_pandiagonal },
  { "most-perfect", N_ ("Most-perfect"),
    N_ ("Normal, 2×2 blocks have one sum, and so do cells N/2 apart on a diagonal."),
    MS_PROPERTY_NORMAL, decide_most_perfect },
  { "bimagic", N_ ("Bimagic"), N_ ("Magic, and still so with every cell squared."),
    MS_PROPERTY_MAGIC, decide_bimagic },
  { "concentric", N_ ("Concentric"),
    N_ ("Magic, and still so as borders come off, down to order 3 or 4."), MS_PROPERTY_MAGIC,
    decide_concentric },
  { "franklin", N_ ("Franklin"),
    N_ ("Semi-magic, and half lines, bent diagonals and 2×2 blocks add up."),
    MS_PROPERTY_SEMI_MAGIC, decide_franklin },
};

const char *
ms_property_get_id (MsProperty self)
{
  g_return_val_if_fail (self < MS_N_PROPERTIES, NULL);

  return properties[self].id;
}

const char *
ms_property_get_name (MsProperty self)
{
  g_return_val_if_fail (self < MS_N_PROPERTIES, NULL);

  return _ (properties[self].name);
}

const char *
ms_property_get_meaning (MsProperty self)
{
  g_return_val_if_fail (self < MS_N_PROPERTIES, NULL);

  return _ (properties[self].meaning);
}

gboolean
ms_properties_decide (const MsSquare *square,
                      const MsSums *sums,
                      MsOutcome outcomes[MS_N_PROPERTIES],
                      const MsMonitor *monitor,
                      GError **error)
{
  g_return_val_if_fail (square != NULL, FALSE);

  Subject subject = { square, sums, ms_square_get_order (square), monitor };

  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    {
      MsProperty required = properties[property].requires;

      if (required != property && !outcomes[required].holds)
        outcomes[property] = outcomes[required];
      else
        outcomes[property] = properties[property].decide (&subject);

      if (subject.error != NULL)
        {
          g_propagate_error (error, subject.error);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
ms_property_has_perfect_blocks (const MsSquare *square)
{
  g_return_val_if_fail (square != NULL && !ms_square_has_blanks (square), FALSE);

  return decide_most_perfect (&(Subject){ square, .order = ms_square_get_order (square) }).holds;
}
