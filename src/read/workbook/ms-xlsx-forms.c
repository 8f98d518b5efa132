/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-xlsx-forms.h"

#include "read/workbook/ms-xml.h"

#define PLACEHOLDERS "0#?"

typedef struct
{
  MsPackage *package;
  GHashTable *own_formats; /* by number */
  GArray *forms;
} Parser;

/* Formats that a file names by number alone. Those from 27 on are East Asian and Thai. */
static const struct
{
  int first;
  int last;
  MsSheetCellKind kind;
} built_in[] = {
  { 12, 13, MS_SHEET_CELL_FRACTION }, { 14, 22, MS_SHEET_CELL_DATE },
  { 27, 36, MS_SHEET_CELL_DATE },     { 45, 47, MS_SHEET_CELL_DATE },
  { 50, 58, MS_SHEET_CELL_DATE },     { 69, 70, MS_SHEET_CELL_FRACTION },
  { 71, 81, MS_SHEET_CELL_DATE },
};

/* A format's code with a space for each literal, colour or condition: [Red]0 "days" has no date. */
static char *
strip_literals (const char *code)
{
  GString *bare = g_string_new (NULL);

  for (const char *at = code; *at != '\0';)
    {
      const char *last = at;
      gboolean is_elapsed_time = *at == '[' && at[1 + strspn (at + 1, "hHmMsS")] == ']';

      if (*at == '"' || (*at == '[' && !is_elapsed_time))
        last = strchr (at + 1, *at == '"' ? '"' : ']');
      else if (strchr ("\\_*", *at) != NULL && at[1] != '\0')
        last = at + 1;
      if (last == NULL)
        break;
      g_string_append_c (bare, last == at ? g_ascii_tolower (*at) : ' ');
      at = last + 1;
    }
  return g_string_free (bare, FALSE);
}

static MsSheetCellForm
classify (const char *code)
{
  g_autofree char *bare = strip_literals (code);
  const char *slash = strchr (bare, '/');
  const char *first = strpbrk (bare, PLACEHOLDERS);

  if (strpbrk (bare, "dmyhs") != NULL)
    return (MsSheetCellForm){ MS_SHEET_CELL_DATE };
  if (slash == NULL || first == NULL || first > slash)
    return (MsSheetCellForm){ MS_SHEET_CELL_NUMBER };
  return (MsSheetCellForm){ MS_SHEET_CELL_FRACTION,
                            (int) MIN (g_ascii_strtoull (slash + 1, NULL, 10), G_MAXINT),
                            first + strspn (first, PLACEHOLDERS) < slash };
}

static MsSheetCellForm
look_up (const Parser *self, int number)
{
  const MsSheetCellForm *own = g_hash_table_lookup (self->own_formats, GINT_TO_POINTER (number));

  if (own != NULL)
    return *own;
  for (gsize i = 0; i < G_N_ELEMENTS (built_in); i++)
    if (number >= built_in[i].first && number <= built_in[i].last)
      return (MsSheetCellForm){ built_in[i].kind };
  return (MsSheetCellForm){ MS_SHEET_CELL_NUMBER };
}

static gboolean
on_start (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  Parser *self = parser;
  int number = ms_xml_get_whole (xml, "numFmtId", 0);
  MsSheetCellForm form;

  if (g_str_equal (name, "numFmt"))
    {
      form = classify (ms_xml_get (xml, "formatCode"));
      g_hash_table_insert (self->own_formats, GINT_TO_POINTER (number),
                           g_memdup2 (&form, sizeof form));
    }
  else if (g_str_equal (name, "xf"))
    {
      form = look_up (self, number);
      g_array_append_val (self->forms, form);
    }
  else if (!g_strv_contains ((const char *const[]){ "styleSheet", "numFmts", "cellXfs", NULL },
                             name))
    ms_xml_skip (xml);
  return ms_package_count_kept (self->package, 0, error);
}

gboolean
ms_xlsx_forms_read (MsPackage *package, const char *path, GArray *forms, GError **error)
{
  g_autoptr (GHashTable) own_formats = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  g_return_val_if_fail (package != NULL, FALSE);

  return ms_xml_parse_optional (package, path, &(MsXmlHandlers){ on_start },
                                &(Parser){ package, own_formats, forms }, error);
}
