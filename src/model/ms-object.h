/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Shorthand for properties, which notify only when they change. */

#define MS_PARAM_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define MS_PARAM_READ_WRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* Each stores @value in the @field behind @property, and says whether that changed it. */
gboolean ms_object_set_flag (GObject *self, GParamSpec *property, gboolean *field, gboolean value);
gboolean ms_object_set_int (GObject *self, GParamSpec *property, int *field, int value);
/* NULL is stored as "", which is what labels and entries want. */
gboolean ms_object_set_text (GObject *self, GParamSpec *property, char **field, const char *value);
