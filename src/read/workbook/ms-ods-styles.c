/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-ods-styles.h"

/* A style may be its own ancestor, in a damaged file. */
#define MOST_ANCESTORS 16

typedef struct
{
  char *parent;
  char *number_style;
  MsSheetCellForm form;
  const char *mark;
  gboolean is_hidden;
} Style;

struct _MsOdsStyles
{
  MsPackage *package;
  /* Each family has names of its own. */
  GHashTable *numbers;
  GHashTable *cells;
  GHashTable *texts;
  GHashTable *sheets;
  Style *current; /* or NULL */
};

static void
style_free (gpointer data)
{
  Style *style = data;

  g_free (style->parent);
  g_free (style->number_style);
  g_free (style);
}

static GHashTable *
family_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, style_free);
}

MsOdsStyles *
ms_ods_styles_new (MsPackage *package)
{
  MsOdsStyles *self = g_new (MsOdsStyles, 1);

  g_return_val_if_fail (package != NULL, NULL);

  *self = (MsOdsStyles){ package, family_new (), family_new (), family_new (), family_new () };
  return self;
}

void
ms_ods_styles_free (MsOdsStyles *self)
{
  g_hash_table_unref (self->numbers);
  g_hash_table_unref (self->cells);
  g_hash_table_unref (self->texts);
  g_hash_table_unref (self->sheets);
  g_free (self);
}

static gboolean
begin_style (MsOdsStyles *self, GHashTable *family, MsXml *xml, GError **error)
{
  const char *name = ms_xml_get (xml, "name");
  const char *parent = ms_xml_get (xml, "parent-style-name");
  const char *number_style = ms_xml_get (xml, "data-style-name");

  self->current = g_new (Style, 1);
  *self->current = (Style){ g_strdup (parent), g_strdup (number_style), .mark = "" };
  g_hash_table_insert (family, g_strdup (name), self->current);
  return ms_package_count_kept (
      self->package, 2 * sizeof (Style) + strlen (name) + strlen (parent) + strlen (number_style),
      error);
}

/* "super 58%", "-33% 58%" or "0% 100%" */
static const char *
mark_position (const char *position)
{
  double height = g_ascii_strtod (position, NULL);

  if (height > 0 || g_str_has_prefix (position, "super"))
    return "^";
  return height < 0 || g_str_has_prefix (position, "sub") ? "_" : "";
}

gboolean
ms_ods_styles_take (gpointer styles, MsXml *xml, const char *name, GError **error)
{
  MsOdsStyles *self = styles;
  gboolean is_style = g_str_equal (name, "style");

  g_return_val_if_fail (xml != NULL, FALSE);

  if (g_str_equal (name, "number-style"))
    return begin_style (self, self->numbers, xml, error);
  if (is_style && ms_xml_has (xml, "family", "table-cell"))
    return begin_style (self, self->cells, xml, error);
  if (is_style && ms_xml_has (xml, "family", "text"))
    return begin_style (self, self->texts, xml, error);
  if (is_style && ms_xml_has (xml, "family", "table"))
    return begin_style (self, self->sheets, xml, error);

  if (is_style || g_str_has_suffix (name, "-style"))
    self->current = NULL;
  else if (self->current != NULL && g_str_equal (name, "fraction"))
    self->current->form =
        (MsSheetCellForm){ MS_SHEET_CELL_FRACTION, ms_xml_get_whole (xml, "denominator-value", 0),
                           *ms_xml_get (xml, "min-integer-digits") != '\0' };
  else if (self->current != NULL && g_str_equal (name, "text-properties"))
    self->current->mark = mark_position (ms_xml_get (xml, "text-position"));
  else if (self->current != NULL && g_str_equal (name, "table-properties"))
    self->current->is_hidden = ms_xml_has (xml, "display", "false");
  return TRUE;
}

MsSheetCellForm
ms_ods_styles_get_form (const MsOdsStyles *self, const char *name)
{
  g_return_val_if_fail (self != NULL, (MsSheetCellForm){ 0 });

  const Style *style = g_hash_table_lookup (self->cells, name);

  for (int i = 0; i < MOST_ANCESTORS && style != NULL && *style->number_style == '\0'; i++)
    style = g_hash_table_lookup (self->cells, style->parent);
  if (style != NULL)
    style = g_hash_table_lookup (self->numbers, style->number_style);
  return style != NULL ? style->form : (MsSheetCellForm){ MS_SHEET_CELL_NUMBER };
}

const char *
ms_ods_styles_get_mark (const MsOdsStyles *self, const char *name)
{
  g_return_val_if_fail (self != NULL, NULL);

  const Style *style = g_hash_table_lookup (self->texts, name);

  return style != NULL ? style->mark : "";
}

gboolean
ms_ods_styles_is_hidden (const MsOdsStyles *self, const char *name)
{
  const Style *style;

  g_return_val_if_fail (self != NULL && name != NULL, FALSE);

  style = g_hash_table_lookup (self->sheets, name);
  return style != NULL && style->is_hidden;
}
