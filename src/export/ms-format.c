/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-format.h"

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
  return preferred;
}
