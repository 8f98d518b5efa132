/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/build/ms-digits-document.h"

struct _MsDigitsDocument
{
  MsDocument parent_instance;
};

G_DEFINE_FINAL_TYPE (MsDigitsDocument, ms_digits_document, MS_TYPE_DOCUMENT)

static void
ms_digits_document_class_init (MsDigitsDocumentClass *klass)
{
}

static void
ms_digits_document_init (MsDigitsDocument *self)
{
}

MsDocument *
ms_digits_document_new (int order, MsDigit digit)
{
  g_autoptr (MsSquare) square = NULL;
  MsDocument *self;

  g_return_val_if_fail (order % 2 == 1, NULL);

  square = ms_siamese_proof_get_digits (order, digit);
  self = g_object_new (MS_TYPE_DIGITS_DOCUMENT, NULL);
  ms_document_set_state (self,
                         &(MsDocumentState){ .square = square,
                                             .has_constant = TRUE,
                                             .constant = ms_siamese_proof_get_digit_sum (order) });
  return self;
}
