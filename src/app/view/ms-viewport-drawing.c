/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the viewport draws besides its labels: the picture and the overlay. */

#include "app/view/ms-overlay.h"
#include "app/view/ms-viewport-private.h"
#include "render/ms-picture.h"

/* Enough for a screen, and made in a few milliseconds. */
#define PICTURE_SIDE 640
#define ARROW_MILLISECONDS 200

static void
draw_picture (MsViewport *self, const MsOverlay *overlay)
{
  if (self->picture == NULL)
    self->picture = ms_picture_new (self->square, PICTURE_SIDE);

  cairo_save (overlay->cr);
  cairo_translate (overlay->cr, self->geometry.x.start, self->geometry.y.start);
  ms_picture_paint (self->picture, overlay->cr, self->geometry.x.length);
  cairo_restore (overlay->cr);

  for (int i = 0; i < self->evidence.n_cells; i++)
    ms_overlay_draw_ring (overlay, self->evidence.cells[i]);
  if (self->step.number > 0)
    ms_overlay_draw_ring (overlay, self->step.to);
  else if (ms_spot_is_cell (self->selection, self->order))
    ms_overlay_draw_ring (overlay, self->selection);
}

/* An arrow that wraps around reaches into the frame, but cells that scrolled under it must not. */
static void
widen_clip (const MsAxis *axis, GtkAdjustment *adjustment, float *start, float *length)
{
  double scroll = gtk_adjustment_get_value (adjustment);
  int before = scroll <= 0 ? axis->before : 0;
  int after = scroll + axis->length >= gtk_adjustment_get_upper (adjustment) ? axis->after : 0;

  *start = (float) (axis->start - before);
  *length = (float) (before + axis->length + after);
}

void
ms_viewport_draw (MsViewport *self, GtkSnapshot *snapshot)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  gboolean with_path = self->shows_path && self->order <= MS_OVERLAY_LARGEST_PATH_ORDER;
  g_autoptr (cairo_t) cr = NULL;
  graphene_rect_t clip;
  MsOverlay overlay = {
    .geometry = &self->geometry,
    .scroll_x = gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL]),
    .scroll_y = gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]),
  };

  if (!self->geometry.is_picture && !with_path && self->step.number == 0)
    return;

  widen_clip (&self->geometry.x, self->adjustments[GTK_ORIENTATION_HORIZONTAL], &clip.origin.x,
              &clip.size.width);
  widen_clip (&self->geometry.y, self->adjustments[GTK_ORIENTATION_VERTICAL], &clip.origin.y,
              &clip.size.height);
  overlay.cr = cr = gtk_snapshot_append_cairo (snapshot, &clip);
  gtk_style_context_lookup_color (style, "accent_color", &overlay.accent);
  gtk_style_context_lookup_color (style, "error_color", &overlay.alarm);
  /* The accent would vanish in the scale's blues. */
  if (self->shows_colours || self->geometry.is_picture)
    overlay.accent = (GdkRGBA){ 1, 0.42F, 0.2F, 1 };

  if (self->geometry.is_picture)
    draw_picture (self, &overlay);
  else if (self->step.number > 0)
    ms_overlay_draw_step (&overlay, &self->step, self->arrow_progress);
  if (with_path)
    ms_overlay_draw_path (&overlay, self->square);
}

static void
on_arrow_grown (double progress, gpointer user_data)
{
  MsViewport *self = user_data;

  self->arrow_progress = progress;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ms_viewport_set_step (MsViewport *self, const MsStep *step, gboolean animate)
{
  /* libadwaita skips to the end if the desktop asks for reduced motion. */
  if (self->arrow_animation == NULL)
    self->arrow_animation =
        adw_timed_animation_new (GTK_WIDGET (self), 0, 1, ARROW_MILLISECONDS,
                                 adw_callback_animation_target_new (on_arrow_grown, self, NULL));

  self->step = step != NULL ? *step : (MsStep){ 0 };
  if (step != NULL)
    self->to_reveal = step->to;
  if (animate)
    adw_animation_play (self->arrow_animation);
  else
    adw_animation_skip (self->arrow_animation);
  ms_viewport_refresh (self);
}

void
ms_viewport_set_decorations (MsViewport *self, gboolean colours, gboolean path)
{
  self->shows_colours = colours;
  self->shows_path = path;
  ms_viewport_refresh (self);
}

gboolean
ms_viewport_is_coloured (MsViewport *self)
{
  return self->shows_colours || self->geometry.is_picture;
}
