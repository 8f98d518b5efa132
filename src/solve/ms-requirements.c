/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-requirements.h"

#include <glib/gi18n.h>

#include "core/ms-choice.h"
#include "core/ms-error.h"
#include "core/ms-number.h"

static const struct
{
  const char *id;
  const char *name;
  const char *meaning;
} requirements[MS_N_REQUIREMENTS] = {
  { "pandiagonal", N_ ("Pandiagonal"), N_ ("The broken diagonals add up too.") },
  { "associative", N_ ("Associative"), N_ ("All pairs of opposite cells have one sum.") },
  { "concentric", N_ ("Concentric"), N_ ("It stays magic as its borders are taken off.") },
  { "quadrants", N_ ("Equal quadrants"), N_ ("The four quadrants have one sum.") },
};

const char *
ms_requirement_get_id (int index)
{
  return index < MS_N_REQUIREMENTS ? requirements[index].id : NULL;
}

const char *
ms_requirement_get_name (int index)
{
  return _ (requirements[index].name);
}

const char *
ms_requirement_get_meaning (int index)
{
  return _ (requirements[index].meaning);
}

gboolean
ms_requirements_parse (const char *text, MsRequirements *self, GError **error)
{
  g_autofree char *plain = ms_number_normalize (text);
  g_auto (GStrv) ids = g_regex_split_simple ("[ ,、]+", plain, 0, 0);

  *self = MS_REQUIRE_NOTHING;
  for (char **id = ids; *id != NULL; id++)
    if (**id != '\0')
      {
        int index = ms_choice_find (ms_requirement_get_id, *id, error);

        if (index < 0)
          return FALSE;
        *self |= 1 << index;
      }
  return TRUE;
}

char *
ms_requirements_describe (MsRequirements self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < MS_N_REQUIREMENTS; i++)
    if ((self & 1 << i) != 0)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              ms_requirement_get_name (i));
  return g_strdup_printf (_ ("Required: %s."), names->str);
}

gboolean
ms_requirements_check_order (MsRequirements self, int order, GError **error)
{
  if ((self & MS_REQUIRE_QUADRANTS) != 0 && order % 2 != 0)
    return ms_error_invalid (error, _ ("Only a square of even order has quadrants."));
  return TRUE;
}
