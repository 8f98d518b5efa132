/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-wrap-box.h"

#define SPACING 18
#define LINE_SPACING 3
#define PACKED_SPACING 3

struct _MsWrapBox
{
  GtkWidget parent_instance;

  gboolean is_packed;
  gboolean is_single_line;
};

G_DEFINE_FINAL_TYPE (MsWrapBox, ms_wrap_box, GTK_TYPE_WIDGET)

enum
{
  PROP_PACKED = 1,
  PROP_SINGLE_LINE,
};

static int
get_spacing (GtkWidget *widget)
{
  return MS_WRAP_BOX (widget)->is_packed ? PACKED_SPACING : SPACING;
}

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_child_width (GtkWidget *child, int line_width)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (MIN (natural, line_width), least);
}

typedef struct
{
  GtkWidget *end; /* the child that starts the next */
  int height;
  int spare; /* what is left of its width, for the first child that expands */
} Line;

static Line
measure_line (GtkWidget *widget, GtkWidget *child, int width)
{
  Line line = { 0 };

  for (int x = 0; child != NULL; child = get_next (child))
    {
      int child_width = get_child_width (child, width);
      int child_height;

      if (x > 0 && x + child_width > width)
        break;
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, child_width, &child_height, NULL, NULL,
                          NULL);
      line.height = MAX (line.height, child_height);
      line.spare = MAX (width - x - child_width, 0);
      x += child_width + get_spacing (widget);
    }
  line.end = child;
  return line;
}

static void
ms_wrap_box_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));

  *minimum = *natural = 0;
  while (child != NULL && orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (*minimum, get_child_width (child, 0));
      *natural += get_child_width (child, G_MAXSHORT) + (*natural > 0 ? get_spacing (widget) : 0);
      child = get_next (child);
    }
  while (child != NULL)
    {
      Line line = measure_line (widget, child, for_size < 0 ? G_MAXSHORT : for_size);

      child = MS_WRAP_BOX (widget)->is_single_line ? NULL : line.end;
      *minimum = *natural += line.height + (child != NULL ? LINE_SPACING : 0);
    }
}

static void
ms_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  GtkAllocation area = { 0 };

  for (; child != NULL; area.y += area.height + LINE_SPACING)
    {
      Line line = measure_line (widget, child, width);

      area.height = line.height;
      for (int x = MS_WRAP_BOX (widget)->is_packed ? line.spare / 2 : 0; child != line.end;
           child = get_next (child), x += area.width + get_spacing (widget))
        {
          area.width = get_child_width (child, width);
          if (gtk_widget_get_hexpand (child))
            {
              area.width += line.spare;
              line.spare = 0;
            }
          area.x = is_mirrored ? width - x - area.width : x;
          gtk_widget_set_child_visible (child,
                                        area.y == 0 || !MS_WRAP_BOX (widget)->is_single_line);
          gtk_widget_size_allocate (child, &area, -1);
        }
    }
}

static GtkSizeRequestMode
ms_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ms_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsWrapBox *self = MS_WRAP_BOX (object);

  *(id == PROP_PACKED ? &self->is_packed : &self->is_single_line) = g_value_get_boolean (value);
}

static void
ms_wrap_box_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (ms_wrap_box_parent_class)->dispose (object);
}

static void
ms_wrap_box_class_init (MsWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->set_property = ms_wrap_box_set_property;
  G_OBJECT_CLASS (klass)->dispose = ms_wrap_box_dispose;
  widget_class->measure = ms_wrap_box_measure;
  widget_class->size_allocate = ms_wrap_box_size_allocate;
  widget_class->get_request_mode = ms_wrap_box_get_request_mode;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_PACKED,
                                   g_param_spec_boolean ("packed", NULL, NULL, FALSE, flags));
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_SINGLE_LINE,
                                   g_param_spec_boolean ("single-line", NULL, NULL, FALSE, flags));

  gtk_widget_class_set_css_name (widget_class, "wrapbox");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ms_wrap_box_init (MsWrapBox *self)
{
}
