/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-plain-row.h"

#include "read/syntaxes/ms-plain-vector.h"

#define BATCH_LENGTH 1024
/* After this many numbers of one width, more are likely to follow. */
#define LONG_RUN 16
#define WORD_DIGITS 8
#define EACH_BYTE(byte) (G_GUINT64_CONSTANT (0x0101010101010101) * (byte))

/* The next eight characters, with digits turned into their values. */
static inline guint64
load_word (const char *text)
{
  guint64 word;

  memcpy (&word, text, sizeof word);
  return GUINT64_FROM_LE (word) ^ EACH_BYTE ('0');
}

/* A byte above 9 has its top bit set already, or gets it from the addition. */
static inline guint64
flag_strangers (guint64 word)
{
  return (word | (word + EACH_BYTE (0x76))) & EACH_BYTE (0x80);
}

/* Eight digits to their number: neighbours join into pairs, those into fours, and those into one.
 */
static inline guint32
join_digits (guint64 word)
{
  word = (word * (10 * 0x100 + 1) >> 8) & G_GUINT64_CONSTANT (0x00FF00FF00FF00FF);
  word = (word * (100 * 0x10000 + 1) >> 16) & G_GUINT64_CONSTANT (0x0000FFFF0000FFFF);
  return (guint32) (word * (10000 * G_GUINT64_CONSTANT (0x100000000) + 1) >> 32);
}

/* Reads up to nine digits, and returns how many. */
static inline int
read_digits (const char *text, guint32 *value)
{
  guint64 word = load_word (text);
  int count =
      flag_strangers (word) != 0 ? __builtin_ctzll (flag_strangers (word)) / 8 : WORD_DIGITS;

  if (count == 0)
    return 0;

  *value = join_digits (word << 8 * (WORD_DIGITS - count));
  if (count == WORD_DIGITS && text[count] >= '0' && text[count] <= '9')
    *value = *value * 10 + (text[count++] - '0');
  return count;
}

/* Takes numbers for as long as they have that form. The processor need not wait for one number's
 * length to start on the next. */
static inline int
read_equally_wide (const char **text, MsPlainForm form, gint32 *values, int room)
{
  const char *next = *text;
  int count = 0;

  for (; count < room && form.width <= WORD_DIGITS; next += form.width + 1 + form.spaces)
    {
      guint64 word = load_word (next) << 8 * (WORD_DIGITS - form.width);

      if (flag_strangers (word) != 0 || next[form.width] != form.separator ||
          (form.spaces > 0 && next[form.width + 1] != ' '))
        break;
      values[count++] = (gint32) join_digits (word);
    }
  *text = next;
  return count;
}

static inline int
read_run (const char **text, MsPlainForm form, gint32 *values, int room)
{
  int count = read_equally_wide (text, form, values, MIN (room, LONG_RUN));

  if (count < LONG_RUN)
    return count;
  count += ms_plain_vector_read (text, form, values + count, room - count);
  return count + read_equally_wide (text, form, values + count, room - count);
}

static const char *
skip_spaces (const char *text)
{
  while (*text == ' ')
    text++;
  return text;
}

const char *
ms_plain_row_read_items (MsTables *tables, const char *text, char separator)
{
  gint32 values[BATCH_LENGTH];
  int count = 0;

  g_return_val_if_fail (tables != NULL, NULL);

  while (TRUE)
    {
      gboolean negative = *text == '-';
      guint32 value = 0;
      int width = read_digits (text + negative, &value);

      if (width == 0 || text[negative + width] != separator)
        break;

      values[count++] = negative ? -(gint32) value : (gint32) value;
      text += negative + width + 1;
      if (*text != ' ')
        count += read_run (&text, (MsPlainForm){ width, separator, 0 }, values + count,
                           BATCH_LENGTH - count);
      else if (*++text != ' ')
        count += read_run (&text, (MsPlainForm){ width, separator, 1 }, values + count,
                           BATCH_LENGTH - count);
      text = skip_spaces (text);
      if (count == BATCH_LENGTH)
        {
          ms_tables_add_small (tables, values, count);
          count = 0;
        }
    }
  if (count > 0)
    ms_tables_add_small (tables, values, count);
  return text;
}

gboolean
ms_plain_row_read (MsTables *tables, const char *line, char separator)
{
  g_return_val_if_fail (tables != NULL, FALSE);

  const char *rest = ms_plain_row_read_items (tables, skip_spaces (line), separator);
  gboolean negative = *rest == '-';
  guint32 digits = 0;
  int width = read_digits (rest + negative, &digits);
  gint32 last = negative ? -(gint32) digits : (gint32) digits;

  if (width > 0 && rest[negative + width] == '\0')
    {
      ms_tables_add_small (tables, &last, 1);
      return TRUE;
    }
  if (*rest == '\0' && separator == ' ' && ms_tables_count_cells (tables) > 0)
    return TRUE;

  ms_tables_abandon_row (tables);
  return FALSE;
}
