/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/custom/ms-birthday.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>

#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"

#define CELLS 16
#define LARGEST_GIVEN 99
#define LARGEST_SUM (MS_BIRTHDAY_ORDER * LARGEST_GIVEN)

typedef enum
{
  FREE,
  FORCED,
  FORCED_BY_QUADRANT,
} Freedom;

/* The order in which cells are filled, each with three others that it adds up with. The corners do
 * so in any magic square of order 4, and so do the middles of the top and bottom rows; those come
 * first, because a small top row leaves them the least room. */
static const struct
{
  int cell;
  Freedom freedom;
  int with[3];
} plan[] = {
  { 12, FREE },
  { 15, FORCED, { 0, 3, 12 } },
  { 13, FREE },
  { 14, FORCED, { 1, 2, 13 } },
  { 5, FREE },
  { 10, FORCED, { 0, 5, 15 } },
  { 9, FORCED, { 1, 5, 13 } },
  { 6, FORCED, { 3, 9, 12 } },
  { 4, FORCED_BY_QUADRANT, { 0, 1, 5 } },
  { 7, FORCED, { 4, 5, 6 } },
  { 8, FORCED, { 0, 4, 12 } },
  { 11, FORCED, { 8, 9, 10 } },
};

typedef struct
{
  int cells[CELLS];
  int sum;
  int uses[LARGEST_SUM + 1];
  gboolean with_quadrants;
} Search;

static gboolean fill (Search *search, gsize step, int flaws);

/* A zero or a repeat is a flaw, and uses up one of @flaws. */
static gboolean
try_value (Search *search, gsize step, int value, int flaws)
{
  gboolean fits;

  if (value < 0 || value > search->sum)
    return FALSE;
  flaws -= value == 0 || search->uses[value] > 0;
  if (flaws < 0)
    return FALSE;

  search->cells[plan[step].cell] = value;
  search->uses[value]++;
  fits = step + 1 == G_N_ELEMENTS (plan) || fill (search, step + 1, flaws);
  search->uses[value]--;
  return fits;
}

static gboolean
fill (Search *search, gsize step, int flaws)
{
  const int *with = plan[step].with;
  const int *cells = search->cells;
  Freedom freedom = plan[step].freedom;

  if (freedom == FORCED || (freedom == FORCED_BY_QUADRANT && search->with_quadrants))
    return try_value (search, step, search->sum - cells[with[0]] - cells[with[1]] - cells[with[2]],
                      flaws);

  /* Outwards from the average, so that the numbers look alike. */
  for (int i = 0; i <= 2 * search->sum; i++)
    if (try_value (search, step,
                   search->sum / MS_BIRTHDAY_ORDER + (i % 2 == 0 ? i / 2 : -i / 2 - 1), flaws))
      return TRUE;
  return FALSE;
}

static char *
explain (const Search *search, int flaws)
{
  g_autofree char *lines =
      search->with_quadrants
          ? g_strdup_printf (_ ("Every row, column, diagonal and quadrant adds up to %d."),
                             search->sum)
          : g_strdup_printf (
                _ ("Every row, column and diagonal adds up to %d. The quadrants do not, "
                   "since that would take more repeats."),
                search->sum);
  g_autofree char *concession = g_strdup_printf (
      ngettext ("This top row leaves too little room: %d other cell has to be 0 or a repeat.",
                "This top row leaves too little room: %d other cells have to be 0 or repeats.",
                flaws),
      flaws);

  return ms_sentences_join (lines, flaws > 0 ? concession : NULL);
}

MsSquare *
ms_birthday_build (const int row[MS_BIRTHDAY_ORDER], char **note)
{
  MsCellStore *cells = ms_cell_store_new ();
  Search search = { .with_quadrants = TRUE };
  int flaws = 0;

  for (int i = 0; i < MS_BIRTHDAY_ORDER; i++)
    {
      search.cells[i] = row[i];
      search.sum += row[i];
      search.uses[row[i]]++;
    }

  /* It ends: the top row's own numbers, rearranged in each row, always make a square. */
  while (!fill (&search, 0, flaws))
    {
      search.with_quadrants = !search.with_quadrants;
      flaws += search.with_quadrants;
    }

  *note = explain (&search, flaws);
  for (int i = 0; i < CELLS; i++)
    ms_cell_store_append (cells, MS_NUMERAL_WHOLE (search.cells[i]));
  return ms_stored_square_new_take (MS_BIRTHDAY_ORDER, cells, NULL);
}

static gboolean
read_date (const gint64 *parts, int *row, char **title)
{
  g_autoptr (GDateTime) date =
      g_date_time_new_utc ((int) parts[0], (int) parts[1], (int) parts[2], 0, 0, 0);

  if (date == NULL)
    return FALSE;
  memcpy (row,
          (int[]){ (int) parts[2], (int) parts[1], (int) parts[0] / 100, (int) parts[0] % 100 },
          sizeof (int[MS_BIRTHDAY_ORDER]));
  /* Translators: a date such as "22 December 1887", in the format of strftime(). */
  *title = g_date_time_format (date, _ ("%-d %B %Y"));
  return TRUE;
}

const char *
ms_birthday_get_example (void)
{
  const char *locale = setlocale (LC_TIME, NULL);
  const char *format = nl_langinfo (D_FMT);
  const char *first = strpbrk (format, "demyY");

  /* The C locale is nobody's custom. */
  if (g_str_equal (locale, "C") || g_str_has_prefix (locale, "C.") || first == NULL ||
      g_ascii_tolower (*first) == 'y')
    return "1887-12-22";
  if (*first == 'm')
    return "12/22/1887";
  return strchr (format, '.') != NULL ? "22.12.1887" : "22/12/1887";
}

/* Turns a date with its year last into year, month and day. */
static void
put_year_first (gint64 *parts, gboolean has_points)
{
  gboolean month_leads =
      parts[0] <= G_DATE_DECEMBER && !has_points &&
      (parts[1] > G_DATE_DECEMBER || g_str_has_prefix (ms_birthday_get_example (), "12"));

  memcpy (parts, (gint64[]){ parts[2], parts[!month_leads], parts[month_leads] },
          sizeof (gint64[3]));
}

gboolean
ms_birthday_parse (const char *text, int row[MS_BIRTHDAY_ORDER], char **date, GError **error)
{
  g_autofree char *plain = ms_number_normalize (text);
  g_auto (GStrv) words = g_regex_split_simple ("[-/., 、年月]+|日$", plain, 0, 0);
  gint64 parts[MS_BIRTHDAY_ORDER + 1] = { 0 };
  gint64 largest = 0;
  int count = 0;

  while (count <= MS_BIRTHDAY_ORDER && words[count] != NULL &&
         g_ascii_string_to_signed (words[count], 10, 0, 9999, &parts[count], NULL))
    {
      largest = MAX (largest, parts[count]);
      count++;
    }
  if (words[count] != NULL && *words[count] != '\0')
    count = 0;

  *date = NULL;
  if (count == 3 && strlen (words[2]) == 4)
    put_year_first (parts, strchr (plain, '.') != NULL);
  if (count == 3 && (strlen (words[0]) == 4 || strlen (words[2]) == 4))
    return read_date (parts, row, date) ||
           ms_error_invalid (error, _ ("There is no such day as “%s”."), plain);
  if (count != MS_BIRTHDAY_ORDER || largest > LARGEST_GIVEN)
    return ms_error_invalid (error,
                             _ ("“%s” is not a date. Write the year in full, as in %s, or the "
                                "four numbers of the top row, as in 22 12 18 87."),
                             plain, ms_birthday_get_example ());

  for (int i = 0; i < MS_BIRTHDAY_ORDER; i++)
    row[i] = (int) parts[i];
  return TRUE;
}
