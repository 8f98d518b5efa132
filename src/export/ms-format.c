/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-format.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

const MsFormat *const ms_formats[] = {
  &ms_format_text,
  &ms_format_csv,
  &ms_format_tsv,
  &ms_format_xlsx,
  &ms_format_aligned,
  &ms_format_json,
  &ms_format_markdown,
  &ms_format_latex,
  &ms_format_html,
  &ms_format_pdf,
  &ms_format_svg,
  &ms_format_png,
  NULL,
};

/* Each extension has a space on both sides. */
static const struct
{
  const char *extensions;
  const MsFormat *nearest;
} foreign_formats[] = {
  { " ods fods ots xls xlsb xlsm xlt xltx et numbers gnumeric ", &ms_format_xlsx },
  { " doc docm docx dotx odt fodt ott rtf wps pages epub xhtml mht mhtml ", &ms_format_html },
  { " ppt pptx pps ppsx odp dps ps eps xps dvi djvu ", &ms_format_pdf },
  { " jpg jpeg gif bmp tif tiff webp avif heic ico psd xcf ppm pgm ", &ms_format_png },
  { " svgz odg emf wmf ", &ms_format_svg },
  { " xml yaml yml toml ipynb ", &ms_format_json },
  { " m mat npy npz rds rdata parquet h5 sqlite zip gz bz2 xz zst 7z rar tar ", &ms_format_csv },
};

static const struct
{
  const char *extension;
  const MsFormat *format;
} other_extensions[] = {
  { "htm", &ms_format_html },
  { "markdown", &ms_format_markdown },
};

const char *
ms_format_get_id (int index)
{
  return ms_formats[index] != NULL ? ms_formats[index]->id : NULL;
}

const MsFormat *
ms_format_for_name (const char *name, const MsFormat *preferred)
{
  const char *dot = strrchr (name, '.');

  if (dot == NULL || g_ascii_strcasecmp (dot + 1, preferred->extension) == 0)
    return preferred;

  for (int i = 0; ms_formats[i] != NULL; i++)
    if (g_ascii_strcasecmp (dot + 1, ms_formats[i]->extension) == 0)
      return ms_formats[i];
  for (gsize i = 0; i < G_N_ELEMENTS (other_extensions); i++)
    if (g_ascii_strcasecmp (dot + 1, other_extensions[i].extension) == 0)
      return other_extensions[i].format;
  return preferred;
}

gboolean
ms_format_check_name (const char *name, GError **error)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *extension = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);
  g_autofree char *word = g_strconcat (" ", extension, " ", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (foreign_formats) && strchr (extension, ' ') == NULL; i++)
    if (strstr (foreign_formats[i].extensions, word) != NULL)
      return ms_error_invalid (
          error, _ ("Magic Square does not write .%s files. The nearest that it writes is .%s."),
          extension, foreign_formats[i].nearest->extension);
  return TRUE;
}

gboolean
ms_format_holds_worksheets (const MsFormat *self)
{
  return self->is_image || self->make_paragraph != NULL;
}
