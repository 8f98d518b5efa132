/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-digits-vector.h"

#ifdef __x86_64__

#include <immintrin.h>
#include <string.h>

#define LANES 4
#define LANE_DIGITS 8
#define LARGEST 99999999
#define BATCH_LENGTH 64
#define AVX2 __attribute__ ((target ("avx2")))

typedef struct
{
  guint64 texts[BATCH_LENGTH];
  guint64 sizes[BATCH_LENGTH]; /* with the separator */
} Batch;

/* Turns each 64-bit lane into its eight digits, by halving it three times: the quotient goes to the
 * low half, which comes first in memory, and the remainder to the high half. Each division is a
 * multiplication by the reciprocal, exact for values of that size. */
static inline AVX2 __m256i
spell (__m256i eights)
{
  __m256i by_10000 =
      _mm256_srli_epi64 (_mm256_mul_epu32 (eights, _mm256_set1_epi64x (0xD1B71759)), 45);
  __m256i rest = _mm256_sub_epi64 (eights, _mm256_mul_epu32 (by_10000, _mm256_set1_epi64x (10000)));
  __m256i fours = _mm256_or_si256 (by_10000, _mm256_slli_epi64 (rest, 32));

  __m256i by_100 = _mm256_srli_epi16 (_mm256_mulhi_epu16 (fours, _mm256_set1_epi16 (5243)), 3);
  __m256i last_two = _mm256_sub_epi16 (fours, _mm256_madd_epi16 (by_100, _mm256_set1_epi32 (100)));
  __m256i twos = _mm256_or_si256 (by_100, _mm256_slli_epi32 (last_two, 16));

  /* tens + 256 * (twos - 10 * tens), with one multiplication. */
  __m256i tens = _mm256_mulhi_epu16 (twos, _mm256_set1_epi16 (6554));

  return _mm256_sub_epi16 (_mm256_slli_epi16 (twos, 8),
                           _mm256_mullo_epi16 (tens, _mm256_set1_epi16 (2559)));
}

/* The zeros before each lane's number, of which its last digit is never one. */
static inline AVX2 __m256i
count_padding (__m256i digits)
{
  __m256i marked = _mm256_or_si256 (digits, _mm256_set1_epi64x (G_GINT64_CONSTANT (1) << 56));
  __m256i below_first_bit =
      _mm256_andnot_si256 (marked, _mm256_add_epi64 (marked, _mm256_set1_epi64x (-1)));

  return _mm256_sad_epu8 (_mm256_subs_epu8 (below_first_bit, _mm256_set1_epi8 (-2)),
                          _mm256_setzero_si256 ());
}

static inline AVX2 char *
append_pair (char *end, __m128i pair, gsize width, char separator)
{
  _mm_storeu_si64 (end, pair);
  end[width] = separator;
  end += width + 1;
  _mm_storeh_pi ((void *) end, _mm_castsi128_ps (pair));
  end[width] = separator;
  return end + width + 1;
}

/* Neighbours in a row mostly have as many digits, and then nobody need count them. Writes values
 * for as long as that is so, and returns how many. */
static inline AVX2 int
write_equally_wide (char **end, const gint64 *values, int count, char separator)
{
  gint64 smallest = 1;
  int width = 1;
  char *next = *end;
  int i;

  for (; count > 0 && width < LANE_DIGITS && smallest * 10 <= values[0]; width++)
    smallest *= 10;

#pragma GCC unroll 2
  for (i = 0; i + LANES <= count; i += LANES)
    {
      __m256i lanes = _mm256_loadu_si256 ((const void *) (values + i));
      __m256i outside =
          _mm256_or_si256 (_mm256_cmpgt_epi64 (_mm256_set1_epi64x (smallest), lanes),
                           _mm256_cmpgt_epi64 (lanes, _mm256_set1_epi64x (smallest * 10 - 1)));
      __m256i text;

      if (_mm256_movemask_epi8 (outside) != 0)
        break;

      text = _mm256_srlv_epi64 (_mm256_or_si256 (spell (lanes), _mm256_set1_epi8 ('0')),
                                _mm256_set1_epi64x (8 * (LANE_DIGITS - width)));
      next = append_pair (next, _mm256_castsi256_si128 (text), width, separator);
      next = append_pair (next, _mm256_extracti128_si256 (text, 1), width, separator);
    }
  *end = next;
  return i;
}

/* Returns how many values it could spell. */
static inline AVX2 int
spell_batch (const gint64 *values, int count, Batch *batch)
{
  int i;

  for (i = 0; i + LANES <= count; i += LANES)
    {
      __m256i lanes = _mm256_loadu_si256 ((const void *) (values + i));
      __m256i room = _mm256_sub_epi64 (_mm256_set1_epi64x (LARGEST), lanes);
      __m256i digits = spell (lanes);
      __m256i padding = count_padding (digits);
      __m256i text = _mm256_or_si256 (digits, _mm256_set1_epi8 ('0'));

      if (_mm256_movemask_pd (_mm256_castsi256_pd (_mm256_or_si256 (lanes, room))) != 0)
        break;

      _mm256_storeu_si256 ((void *) (batch->texts + i),
                           _mm256_srlv_epi64 (text, _mm256_slli_epi64 (padding, 3)));
      _mm256_storeu_si256 ((void *) (batch->sizes + i),
                           _mm256_sub_epi64 (_mm256_set1_epi64x (LANE_DIGITS + 1), padding));
    }
  return i;
}

static AVX2 int
write_with_avx2 (char **end, const gint64 *values, int count, char separator)
{
  char *next = *end;
  int done = 0;

  for (int spelled = BATCH_LENGTH; spelled == BATCH_LENGTH; done += spelled)
    {
      Batch batch;

      done += write_equally_wide (&next, values + done, count - done, separator);
      spelled = spell_batch (values + done, MIN (count - done, BATCH_LENGTH), &batch);
#pragma GCC unroll 4
      for (int i = 0; i < spelled; i++)
        {
          memcpy (next, &batch.texts[i], LANE_DIGITS);
          next += batch.sizes[i];
          next[-1] = separator;
        }
    }
  *end = next;
  return done;
}

#endif

int
ms_digits_vector_write (char **end, const gint64 *values, int count, char separator)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    return write_with_avx2 (end, values, count, separator);
#endif
  return 0;
}
