/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Why the Siamese square is magic: less 1 and in base N, it is two Latin squares of digits. */

typedef enum
{
  MS_DIGIT_HIGH,
  MS_DIGIT_LOW,
} MsDigit;

/* @order is odd. */
MsSquare *ms_siamese_proof_get_digits (int order, MsDigit digit);

/* What each line of either adds up to. */
MsWide ms_siamese_proof_get_digit_sum (int order);

/* Three sentences, translated. */
GStrv ms_siamese_proof_explain (int order);
