/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-plain-row.h"

#define BATCH_LENGTH 1024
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

/* Takes numbers for as long as they are @width digits and a separator. The processor need not wait
 * for one number's length to start on the next. */
static inline int
read_equally_wide (const char **text, int width, char separator, gint32 *values, int room)
{
  const char *next = *text;
  int count = 0;
  if (width > WORD_DIGITS)
    return 0;

  for (; count < room; next += width + 1)
    {
      guint64 word = load_word (next) << 8 * (WORD_DIGITS - width);

      if (flag_strangers (word) != 0 || next[width] != separator)
        break;
      values[count++] = (gint32) join_digits (word);
    }
  *text = next;
  return count;
}

static const char *
skip_spaces (const char *text)
{
  while (*text == ' ')
    text++;
  return text;
}

gboolean
ms_plain_row_read (MsTranscript *transcript, const char *line)
{
  const char *next = skip_spaces (line);
  char separator = next[strspn (next, "-0123456789")];
  gint32 values[BATCH_LENGTH];
  int count = 0;

  if (strchr (" \t,;", separator) == NULL)
    return FALSE;

  while (TRUE)
    {
      gboolean negative = *next == '-';
      guint32 value = 0;
      int width = read_digits (next + negative, &value);

      next += negative + width;
      if (width == 0 || (*next != separator && *next != '\0'))
        break;

      values[count++] = negative ? -(gint32) value : (gint32) value;
      if (*next == '\0' || (separator == ' ' && *skip_spaces (next) == '\0'))
        {
          ms_transcript_add_small (transcript, values, count);
          transcript->is_delimited |= separator != ' ' && separator != '\0';
          return TRUE;
        }

      next++;
      count += read_equally_wide (&next, width, separator, values + count, BATCH_LENGTH - count);
      next = skip_spaces (next);
      if (count == BATCH_LENGTH || *next == '\0')
        {
          ms_transcript_add_small (transcript, values, count);
          count = 0;
        }
      if (*next == '\0' && separator == ' ')
        return TRUE;
    }

  ms_transcript_abandon_row (transcript);
  return FALSE;
}
