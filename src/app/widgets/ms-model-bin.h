/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A widget that shows one object of the model. Its property "model" is set once, so a template can
 * bind it, and look up the object's properties through it. */
#define MS_TYPE_MODEL_BIN (ms_model_bin_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsModelBin, ms_model_bin, MS, MODEL_BIN, AdwBin)

struct _MsModelBinClass
{
  AdwBinClass parent_class;

  /* Called when the model arrives, for what a template cannot say. It may be NULL. */
  void (*attach) (MsModelBin *self, GObject *model);
};

GObject *ms_model_bin_get_model (MsModelBin *self);

/* Binds both ways, starting from @source. The binding goes before the children do, because some
 * report a change as they are torn down. */
void ms_model_bin_link (MsModelBin *self,
                        GObject *source,
                        const char *source_property,
                        GObject *control,
                        const char *control_property);

/* Has a GtkDropDown or an AdwComboRow show the MsChoices that is @property of @source. */
void ms_model_bin_offer (MsModelBin *self, GObject *source, const char *property, GObject *chooser);

/* Calls @handler, with @self first, now and whenever @source emits @signal. */
void ms_model_bin_follow (MsModelBin *self, GObject *source, const char *signal, GCallback handler);
