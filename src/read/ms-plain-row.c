/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-plain-row.h"

#define BATCH_LENGTH 1024
#define WORD_DIGITS 8
#define EACH_BYTE(byte) (G_GUINT64_CONSTANT (0x0101010101010101) * (byte))

/* Reads up to nine digits, the first eight at once, and returns how many. */
static inline int
read_digits (const char *text, guint32 *value)
{
  guint64 word, strangers;
  int count;

  memcpy (&word, text, sizeof word);
  word = GUINT64_FROM_LE (word) ^ EACH_BYTE ('0');
  /* A byte above 9 has its top bit set by now, or gets it from the addition. */
  strangers = (word | (word + EACH_BYTE (0x76))) & EACH_BYTE (0x80);
  count = strangers != 0 ? __builtin_ctzll (strangers) / 8 : WORD_DIGITS;
  if (count == 0)
    return 0;

  /* Join neighbouring digits, then pairs, then fours. */
  word <<= 8 * (WORD_DIGITS - count);
  word = (word * 10 + (word >> 8)) & G_GUINT64_CONSTANT (0x00FF00FF00FF00FF);
  word = (word * 100 + (word >> 16)) & G_GUINT64_CONSTANT (0x0000FFFF0000FFFF);
  *value = (guint32) (word * 10000 + (word >> 32));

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
  guint32 value = 0;

  for (; count < room && read_digits (next, &value) == width && next[width] == separator;
       next += width + 1)
    {
      values[count++] = (gint32) value;
      /* Hides that the two widths are equal, or the compiler would step by the one just measured.
       */
      __asm__("" : "+r"(width));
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
ms_plain_row_read (MsSheet *sheet, const char *line)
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
          ms_sheet_add_small (sheet, values, count);
          sheet->is_delimited |= separator != ' ' && separator != '\0';
          return TRUE;
        }

      next++;
      count += read_equally_wide (&next, width, separator, values + count, BATCH_LENGTH - count);
      next = skip_spaces (next);
      if (count == BATCH_LENGTH || *next == '\0')
        {
          ms_sheet_add_small (sheet, values, count);
          count = 0;
        }
      if (*next == '\0' && separator == ' ')
        return TRUE;
    }

  ms_sheet_abandon_row (sheet);
  return FALSE;
}
