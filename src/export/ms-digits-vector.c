/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-digits-vector.h"

#ifdef __x86_64__

#include <immintrin.h>

#define LANES 4
#define LANE_DIGITS 8
#define AVX2 __attribute__ ((target ("avx2")))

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
  __m256i digits = _mm256_sub_epi16 (_mm256_slli_epi16 (twos, 8),
                                     _mm256_mullo_epi16 (tens, _mm256_set1_epi16 (2559)));

  return _mm256_or_si256 (digits, _mm256_set1_epi8 ('0'));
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

static AVX2 int
write_with_avx2 (char *end, const gint64 *values, int count, MsDigitsRange range, char separator)
{
  __m256i smallest = _mm256_set1_epi64x (range.smallest);
  __m256i largest = _mm256_set1_epi64x (range.largest);
  __m256i padding_bits = _mm256_set1_epi64x (8 * (LANE_DIGITS - range.width));
  int i;

#pragma GCC unroll 2
  for (i = 0; i + LANES <= count; i += LANES)
    {
      __m256i lanes = _mm256_loadu_si256 ((const void *) (values + i));
      __m256i outside = _mm256_or_si256 (_mm256_cmpgt_epi64 (smallest, lanes),
                                         _mm256_cmpgt_epi64 (lanes, largest));
      __m256i text;

      if (_mm256_movemask_epi8 (outside) != 0)
        break;

      text = _mm256_srlv_epi64 (spell (lanes), padding_bits);
      end = append_pair (end, _mm256_castsi256_si128 (text), range.width, separator);
      end = append_pair (end, _mm256_extracti128_si256 (text, 1), range.width, separator);
    }
  return i;
}

#endif

int
ms_digits_vector_write (char *end,
                        const gint64 *values,
                        int count,
                        MsDigitsRange range,
                        char separator)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    return write_with_avx2 (end, values, count, range, separator);
#endif
  return 0;
}
