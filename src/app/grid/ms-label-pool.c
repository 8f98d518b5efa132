/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/grid/ms-label-pool.h"

#include <adwaita.h>
#include <math.h>

#include "app/compat/ms-deprecated.h"
#include "app/helpers/ms-widget.h"

/* In font sizes. */
#define END_PADDING 0.4
#define PENCIL_SIZE 0.44

#define SMALLEST_PENCIL 8
#define NOWHERE ((MsCell){ G_MININT, G_MININT })

static const char *const style_classes[] = {
  "highlighted", "selected", "right", "wrong",     "on-dark", "on-light",
  "flagged",     "given",    "added", "misplaced", "wanted",  "pencilled",
};

typedef struct
{
  GtkWidget *label;
  MsCell position;
  char *name;
  guint styles;
  GdkRGBA background;
} Slot;

struct _MsLabelPool
{
  GtkWidget parent_instance;

  GtkWidget *grid;
  GArray *slots;
  guint n_used; /* the rest are spare: making a label costs more than all that it shows */
  GtkAccessibleRole role;

  MsSpan rows;
  MsSpan columns;
  MsLettering lettering;
  PangoAttrList *font;
  PangoAttrList *pencil_font;
};

G_DEFINE_FINAL_TYPE (MsLabelPool, ms_label_pool, GTK_TYPE_WIDGET)

static void
slot_clear (gpointer data)
{
  Slot *slot = data;

  g_object_unref (slot->label);
  g_free (slot->name);
}

/* The geometry decides a cell's size, so labels need not measure their text for the grid. */
static void
measure_nothing (GtkWidget *label,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
allocate_nothing (GtkWidget *label, int width, int height, int baseline)
{
}

static void
add_slot (MsLabelPool *self)
{
  Slot slot = {
    .label = g_object_new (GTK_TYPE_LABEL, "accessible-role", self->role, "justify",
                           GTK_JUSTIFY_CENTER, "attributes", self->font, NULL),
    .position = NOWHERE,
  };

  gtk_widget_set_layout_manager (slot.label,
                                 gtk_custom_layout_new (NULL, measure_nothing, allocate_nothing));
  gtk_widget_set_direction (slot.label, GTK_TEXT_DIR_LTR);
  g_object_ref_sink (slot.label);
  g_array_append_val (self->slots, slot);
}

/* Spare labels leave the grid, which would otherwise reach to wherever they last were. */
static void
use_slots (MsLabelPool *self, guint count)
{
  while (self->slots->len < count)
    add_slot (self);
  for (guint i = MIN (count, self->n_used); i < MAX (count, self->n_used); i++)
    {
      Slot *slot = &g_array_index (self->slots, Slot, i);

      if (i >= count)
        gtk_grid_remove (GTK_GRID (self->grid), slot->label);
      slot->position = NOWHERE;
    }
  self->n_used = count;
}

static void
make_font (PangoAttrList **font, double size)
{
  g_clear_pointer (font, pango_attr_list_unref);
  *font = pango_attr_list_new ();
  pango_attr_list_insert (*font, pango_attr_size_new_absolute (pango_units_from_double (size)));
  pango_attr_list_insert (*font, pango_attr_font_features_new ("tnum"));
}

static void
set_font_size (MsLabelPool *self, double font_size)
{
  if (self->font != NULL && font_size == self->lettering.font_size)
    return;

  make_font (&self->font, font_size);
  make_font (&self->pencil_font, MAX (round (PENCIL_SIZE * font_size), SMALLEST_PENCIL));
}

/* A label sits in the grid at its position in the square, and among its siblings in reading order.
 * A spare one joins the grid here. */
static void
move_slot (MsLabelPool *self, Slot *slot, MsCell position, GtkWidget *previous)
{
  GtkLayoutChild *place;

  gtk_widget_insert_after (slot->label, self->grid, previous);
  place =
      gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (self->grid), slot->label);
  gtk_grid_layout_child_set_row (GTK_GRID_LAYOUT_CHILD (place), position.row);
  gtk_grid_layout_child_set_column (GTK_GRID_LAYOUT_CHILD (place), position.column);
  slot->position = position;
}

static void
refresh_slot (MsLabelPool *self, Slot *slot, const MsScene *scene)
{
  MsLabelContent content = { .styles = 0 };
  PangoAttrList *font;
  gboolean text_changed;

  ms_scene_describe (scene, slot->position, &content);

  font = (content.styles & MS_STYLE_PENCILLED) != 0 ? self->pencil_font : self->font;
  if (font != gtk_label_get_attributes (GTK_LABEL (slot->label)))
    gtk_label_set_attributes (GTK_LABEL (slot->label), font);

  slot->background =
      (GdkRGBA){ content.background.red, content.background.green, content.background.blue,
                 (content.styles & (MS_STYLE_ON_DARK | MS_STYLE_ON_LIGHT)) != 0 };
  text_changed = !g_str_equal (content.text, gtk_label_get_text (GTK_LABEL (slot->label)));
  if (text_changed)
    gtk_label_set_text (GTK_LABEL (slot->label), content.text);

  /* New text replaces the accessible name too. */
  if (text_changed || g_strcmp0 (content.name, slot->name) != 0)
    {
      g_free (slot->name);
      slot->name = g_strdup (content.name);
      gtk_accessible_update_property (GTK_ACCESSIBLE (slot->label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      slot->name, -1);
    }

  for (guint i = 0; slot->styles != content.styles; i++)
    if (((slot->styles ^ content.styles) & (1U << i)) != 0)
      {
        slot->styles ^= 1U << i;
        ms_widget_set_css_class (slot->label, style_classes[i], (slot->styles & (1U << i)) != 0);
      }
}

static void
ms_label_pool_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MsLabelPool *self = MS_LABEL_POOL (widget);
  GtkAllocation allocation = {
    0,
    0,
    self->columns.count * self->columns.size,
    self->rows.count * self->rows.size,
  };

  /* GTK wants a widget measured before it is allocated. */
  gtk_widget_measure (self->grid, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->grid, &allocation, -1);
}

/* A few long lines draw much faster than a border on every label. */
static void
snapshot_rules (MsLabelPool *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  GdkRGBA color = ms_widget_get_color (widget);

  color.alpha =
      adw_style_manager_get_high_contrast (adw_style_manager_get_default ()) ? 0.5F : 0.12F;

  for (int i = 1; i < self->columns.count; i++)
    gtk_snapshot_append_color (snapshot, &color,
                               &GRAPHENE_RECT_INIT (i * self->columns.size, 0, 1, height));
  for (int i = 1; i < self->rows.count; i++)
    gtk_snapshot_append_color (snapshot, &color,
                               &GRAPHENE_RECT_INIT (0, i * self->rows.size, width, 1));
}

static void
snapshot_backgrounds (MsLabelPool *self, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < self->n_used; i++)
    {
      const Slot *slot = &g_array_index (self->slots, Slot, i);
      int x = (slot->position.column - self->columns.first) * self->columns.size;
      int y = (slot->position.row - self->rows.first) * self->rows.size;

      if (slot->background.alpha > 0)
        gtk_snapshot_append_color (snapshot, &slot->background,
                                   &GRAPHENE_RECT_INIT (x, y, self->columns.size, self->rows.size));
    }
}

/* A label cannot reach beyond its cell, nor keep a margin that grows with its text. Drawn from
 * here, it still has its whole cell for screen readers. */
static void
snapshot_by_hand (MsLabelPool *self, const Slot *slot, GtkSnapshot *snapshot)
{
  PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (slot->label));
  int padding = (int) round (END_PADDING * self->lettering.font_size);
  GdkRectangle box = { (slot->position.column - self->columns.first) * self->columns.size,
                       (slot->position.row - self->rows.first) * self->rows.size,
                       self->columns.size, self->rows.size };
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  if (self->lettering.is_staggered)
    {
      padding /= 2;
      box.width = width + 2 * padding;
      box.x = MIN (box.x + (self->columns.size - box.width) / 2,
                   self->columns.count * self->columns.size - box.width);
      box.x = MAX (box.x, 0);
      box.height /= 2;
      box.y += slot->position.column % 2 * box.height;
    }

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (box.x, box.y));
  ms_widget_snapshot_background (slot->label, snapshot, box.width, box.height);
  ms_widget_snapshot_layout (slot->label, snapshot, box.width - width - padding,
                             floor ((box.height - height) / 2.0), layout);
  gtk_snapshot_restore (snapshot);
}

static void
ms_label_pool_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MsLabelPool *self = MS_LABEL_POOL (widget);

  if (self->lettering.is_at_end || self->lettering.is_staggered)
    {
      for (guint i = 0; i < self->n_used; i++)
        snapshot_by_hand (self, &g_array_index (self->slots, Slot, i), snapshot);
      return;
    }

  snapshot_backgrounds (self, snapshot);
  gtk_widget_snapshot_child (widget, self->grid, snapshot);
  if (self->role == GTK_ACCESSIBLE_ROLE_GRID_CELL)
    snapshot_rules (self, snapshot);
}

static void
ms_label_pool_dispose (GObject *object)
{
  MsLabelPool *self = MS_LABEL_POOL (object);

  g_clear_pointer (&self->slots, g_array_unref);
  g_clear_pointer (&self->grid, gtk_widget_unparent);
  g_clear_pointer (&self->font, pango_attr_list_unref);
  g_clear_pointer (&self->pencil_font, pango_attr_list_unref);

  G_OBJECT_CLASS (ms_label_pool_parent_class)->dispose (object);
}

static void
ms_label_pool_class_init (MsLabelPoolClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ms_label_pool_dispose;
  widget_class->size_allocate = ms_label_pool_size_allocate;
  widget_class->snapshot = ms_label_pool_snapshot;

  gtk_widget_class_set_css_name (widget_class, "labelpool");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ms_label_pool_init (MsLabelPool *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (Slot));
  g_array_set_clear_func (self->slots, slot_clear);

  self->grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  /* The square is the same in every language: it must not mirror. */
  gtk_widget_set_direction (self->grid, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (self->grid, GTK_WIDGET (self));

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_can_focus (GTK_WIDGET (self), FALSE);
}

MsLabelPool *
ms_label_pool_new (GtkAccessibleRole role, const char *css_class)
{
  g_return_val_if_fail (css_class != NULL, NULL);

  MsLabelPool *self = g_object_new (MS_TYPE_LABEL_POOL, NULL);

  self->role = role;
  gtk_widget_add_css_class (GTK_WIDGET (self), css_class);
  return self;
}

void
ms_label_pool_update (MsLabelPool *self,
                      const MsScene *scene,
                      MsSpan rows,
                      MsSpan columns,
                      MsLettering lettering)
{
  g_return_if_fail (MS_IS_LABEL_POOL (self));

  guint count = rows.count * columns.count;
  GtkWidget *previous = NULL;

  self->rows = rows;
  self->columns = columns;
  set_font_size (self, lettering.font_size);
  self->lettering = lettering;
  use_slots (self, count);

  for (int row = rows.first; row < rows.first + rows.count; row++)
    for (int column = columns.first; column < columns.first + columns.count; column++)
      {
        /* A ring in both directions; the frame's spots start at -1. */
        Slot *slot =
            &g_array_index (self->slots, Slot,
                            (row + 1) % rows.count * columns.count + (column + 1) % columns.count);
        MsCell position = { row, column };

        if (!ms_cell_equal (slot->position, position))
          move_slot (self, slot, position, previous);
        refresh_slot (self, slot, scene);
        previous = slot->label;
      }

  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
