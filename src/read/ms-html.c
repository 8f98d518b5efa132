/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-html.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-splitter.h"

#define LONGEST_TAG_NAME 16

gboolean
ms_html_claim (MsHtml *self, const char *text)
{
  if (!self->active && strchr (text, '<') != NULL &&
      (strcasestr (text, "<table") != NULL || strcasestr (text, "<html") != NULL ||
       strcasestr (text, "<!doctype html") != NULL))
    {
      self->active = TRUE;
      self->row = g_string_new (NULL);
    }
  return self->active;
}

static gboolean
end_row (MsHtml *self, MsTranscript *transcript, GError **error)
{
  gboolean added;

  g_string_replace (self->row, "&nbsp;", " ", 0);
  g_string_replace (self->row, "&minus;", "-", 0);
  added = self->cells == 0 || ms_split_row (transcript, self->row->str, error);
  g_string_truncate (self->row, 0);
  self->cells = 0;
  self->in_cell = FALSE;
  return added;
}

static gboolean
end_tag (MsHtml *self, MsTranscript *transcript, GError **error)
{
  g_autofree char *name = g_string_free (g_steal_pointer (&self->tag), FALSE);

  name[strcspn (name, " \t")] = '\0';
  if (g_str_equal (name, "td") || g_str_equal (name, "th"))
    {
      if (self->cells++ > 0)
        g_string_append_c (self->row, '\t');
      self->in_cell = TRUE;
    }
  else if (g_str_equal (name, "/td") || g_str_equal (name, "/th"))
    self->in_cell = FALSE;
  else if (g_str_equal (name, "tr") || g_str_equal (name, "/tr") || g_str_equal (name, "/table"))
    return end_row (self, transcript, error);
  return TRUE;
}

gboolean
ms_html_read (MsHtml *self, MsTranscript *transcript, const char *text, GError **error)
{
  for (; *text != '\0'; text++)
    {
      if (self->tag == NULL && *text == '<')
        self->tag = g_string_new (NULL);
      else if (self->tag == NULL && self->in_cell)
        g_string_append_c (self->row, *text == '\t' ? ' ' : *text);
      else if (self->tag != NULL && *text == '>' && !end_tag (self, transcript, error))
        return FALSE;
      else if (self->tag != NULL && self->tag->len < LONGEST_TAG_NAME)
        g_string_append_c (self->tag, g_ascii_tolower (*text));
    }

  if (self->tag != NULL || self->in_cell)
    g_string_append_c (self->tag != NULL ? self->tag : self->row, ' ');
  return TRUE;
}

gboolean
ms_html_finish (const MsHtml *self, const MsTranscript *transcript, GError **error)
{
  return self->cells == 0 ||
         ms_error_invalid (error, _ ("Line %d: the text is cut off in the middle of a table row."),
                           transcript->line);
}

void
ms_html_clear (MsHtml *self)
{
  if (self->tag != NULL)
    g_string_free (self->tag, TRUE);
  if (self->row != NULL)
    g_string_free (self->row, TRUE);
}
