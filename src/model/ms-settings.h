/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/ms-choice.h"

/* Starts @property at the value of @key, and stores its changes. Other windows' changes do not
 * reach it. */
void ms_settings_remember (GSettings *self, const char *key, GObject *object, const char *property);

/* The same for an index into one of our tables, which is stored as its id. */
void ms_settings_remember_choice (GSettings *self,
                                  const char *key,
                                  GObject *object,
                                  const char *property,
                                  MsChoiceFunc get_id);

/* Takes a floating @value, and spares the disk if @key has it already. */
void ms_settings_update (GSettings *self, const char *key, GVariant *value);
