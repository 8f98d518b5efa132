/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/methods/ms-siamese-proof.h"
#include "model/ms-document.h"

/* One of the two Latin squares in a Siamese square, to look at. */
#define MS_TYPE_DIGITS_DOCUMENT (ms_digits_document_get_type ())
G_DECLARE_FINAL_TYPE (MsDigitsDocument, ms_digits_document, MS, DIGITS_DOCUMENT, MsDocument)

MsDocument *ms_digits_document_new (int order, MsDigit digit);
