/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An input method module for the bundle, whose GTK has none for X11. It speaks to the portal that
 * IBus and Fcitx 5 both offer, and so needs no library of theirs. The desktop's own panel shows the
 * unfinished text and the candidates. With no such portal, it is GTK's simple method. */

#include <gdk/x11/gdkx.h>
#include <gtk/gtk.h>
#include <gtk/gtkimmodule.h>

#define BUS_NAME "org.freedesktop.portal.IBus"
#define INPUT_CONTEXT "org.freedesktop.IBus.InputContext"
#define TIMEOUT_MS 2000
#define CAPABILITY_FOCUS (1U << 3)
#define KEY_RELEASED (1U << 30)
/* IBus counts keys as the kernel does. */
#define X11_KEYCODE_OFFSET 8
/* Below Wayland's own method. */
#define PRIORITY 50

#define MS_TYPE_IBUS_CONTEXT (ms_ibus_context_get_type ())

GType ms_ibus_context_get_type (void);

typedef struct
{
  GtkIMContextSimple parent_instance;

  GtkWidget *widget;
  GDBusConnection *bus;
  /* Of our input context in IBus; NULL while there is none. */
  char *path;
  /* Finished text waits here, so that it can be put in before the next key. */
  GMainContext *commits;
  guint commit_id;
  guint wake_id;
} MsIbusContext;

typedef GtkIMContextSimpleClass MsIbusContextClass;

G_DEFINE_DYNAMIC_TYPE (MsIbusContext, ms_ibus_context, GTK_TYPE_IM_CONTEXT_SIMPLE)

#define PARENT GTK_IM_CONTEXT_CLASS (ms_ibus_context_parent_class)

static GVariant *
ask (MsIbusContext *self,
     const char *path,
     const char *interface,
     const char *method,
     GVariant *arguments,
     const char *reply_type)
{
  return g_dbus_connection_call_sync (self->bus, BUS_NAME, path, interface, method, arguments,
                                      G_VARIANT_TYPE (reply_type), G_DBUS_CALL_FLAGS_NO_AUTO_START,
                                      TIMEOUT_MS, NULL, NULL);
}

static void
tell (MsIbusContext *self, const char *interface, const char *method, GVariant *arguments)
{
  g_dbus_connection_call (self->bus, BUS_NAME, self->path, interface, method, arguments, NULL,
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
}

static void
put_in_commits (MsIbusContext *self)
{
  g_autoptr (GMainContext) commits = g_main_context_ref (self->commits);

  while (g_main_context_iteration (commits, FALSE))
    ;
}

static void
on_commit (GDBusConnection *bus,
           const char *sender,
           const char *path,
           const char *interface,
           const char *signal,
           GVariant *arguments,
           gpointer self)
{
  g_autoptr (GVariant) text = NULL;
  const char *string;

  if (!g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(v)")))
    return;
  g_variant_get (arguments, "(v)", &text);
  if (!g_variant_is_of_type (text, G_VARIANT_TYPE ("(sa{sv}sv)")))
    return;
  g_variant_get_child (text, 2, "&s", &string);
  g_signal_emit_by_name (self, "commit", string);
}

/* A candidate that is clicked comes with no key. */
static void
on_wake (GDBusConnection *bus,
         const char *sender,
         const char *path,
         const char *interface,
         const char *signal,
         GVariant *arguments,
         gpointer self)
{
  put_in_commits (self);
}

static guint
subscribe (MsIbusContext *self, GDBusSignalCallback callback)
{
  return g_dbus_connection_signal_subscribe (self->bus, BUS_NAME, INPUT_CONTEXT, "CommitText",
                                             self->path, NULL, G_DBUS_SIGNAL_FLAGS_NONE, callback,
                                             self, NULL);
}

static void
join_ibus (MsIbusContext *self)
{
  g_autoptr (GVariant) reply = NULL;

  if (self->bus == NULL || self->path != NULL)
    return;
  reply = ask (self, "/org/freedesktop/IBus", "org.freedesktop.IBus.Portal", "CreateInputContext",
               g_variant_new ("(s)", "magic-square"), "(o)");
  if (reply == NULL)
    return;
  g_variant_get (reply, "(o)", &self->path);

  g_main_context_push_thread_default (self->commits);
  self->commit_id = subscribe (self, on_commit);
  g_main_context_pop_thread_default (self->commits);
  self->wake_id = subscribe (self, on_wake);
  tell (self, INPUT_CONTEXT, "SetCapabilities", g_variant_new ("(u)", CAPABILITY_FOCUS));
}

static void
leave_ibus (MsIbusContext *self)
{
  if (self->path == NULL)
    return;
  g_dbus_connection_signal_unsubscribe (self->bus, self->commit_id);
  g_dbus_connection_signal_unsubscribe (self->bus, self->wake_id);
  tell (self, "org.freedesktop.IBus.Service", "Destroy", NULL);
  g_clear_pointer (&self->path, g_free);
}

static gboolean
offer_key (MsIbusContext *self, GdkEvent *event)
{
  guint state = gdk_event_get_modifier_state (event);
  g_autoptr (GVariant) reply = NULL;
  gboolean taken = FALSE;

  if (gdk_event_get_event_type (event) == GDK_KEY_RELEASE)
    state |= KEY_RELEASED;
  reply = ask (self, self->path, INPUT_CONTEXT, "ProcessKeyEvent",
               g_variant_new ("(uuu)", gdk_key_event_get_keyval (event),
                              gdk_key_event_get_keycode (event) - X11_KEYCODE_OFFSET, state),
               "(b)");
  if (reply != NULL)
    g_variant_get (reply, "(b)", &taken);
  else
    leave_ibus (self);
  put_in_commits (self);
  return taken;
}

static gboolean
ms_ibus_context_filter_keypress (GtkIMContext *context, GdkEvent *event)
{
  MsIbusContext *self = (MsIbusContext *) context;

  return (self->path != NULL && offer_key (self, event)) ||
         PARENT->filter_keypress (context, event);
}

static void
ms_ibus_context_focus_in (GtkIMContext *context)
{
  MsIbusContext *self = (MsIbusContext *) context;

  join_ibus (self);
  if (self->path != NULL)
    tell (self, INPUT_CONTEXT, "FocusIn", NULL);
}

static void
ms_ibus_context_focus_out (GtkIMContext *context)
{
  MsIbusContext *self = (MsIbusContext *) context;

  if (self->path != NULL)
    tell (self, INPUT_CONTEXT, "FocusOut", NULL);
}

static void
ms_ibus_context_reset (GtkIMContext *context)
{
  MsIbusContext *self = (MsIbusContext *) context;

  if (self->path != NULL)
    tell (self, INPUT_CONTEXT, "Reset", NULL);
  PARENT->reset (context);
}

static void
ms_ibus_context_set_client_widget (GtkIMContext *context, GtkWidget *widget)
{
  g_set_weak_pointer (&((MsIbusContext *) context)->widget, widget);
}

/* The candidates are shown there, so it is given in pixels of the screen. */
static void
ms_ibus_context_set_cursor_location (GtkIMContext *context, GdkRectangle *area)
{
  MsIbusContext *self = (MsIbusContext *) context;
  GtkNative *native = self->widget != NULL ? gtk_widget_get_native (self->widget) : NULL;
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  graphene_point_t point;
  double left, top;
  Display *display;
  Window child;
  int scale, x, y;

  if (self->path == NULL || !GDK_IS_X11_SURFACE (surface) ||
      !gtk_widget_compute_point (self->widget, GTK_WIDGET (native),
                                 &GRAPHENE_POINT_INIT (area->x, area->y), &point))
    return;

  gtk_native_get_surface_transform (native, &left, &top);
  scale = gdk_surface_get_scale_factor (surface);
  display = GDK_SURFACE_XDISPLAY (surface);
  XTranslateCoordinates (display, GDK_SURFACE_XID (surface), DefaultRootWindow (display),
                         (point.x + left) * scale, (point.y + top) * scale, &x, &y, &child);
  tell (self, INPUT_CONTEXT, "SetCursorLocation",
        g_variant_new ("(iiii)", x, y, area->width * scale, area->height * scale));
}

static void
ms_ibus_context_finalize (GObject *object)
{
  MsIbusContext *self = (MsIbusContext *) object;

  leave_ibus (self);
  g_clear_weak_pointer (&self->widget);
  g_clear_object (&self->bus);
  g_main_context_unref (self->commits);

  G_OBJECT_CLASS (ms_ibus_context_parent_class)->finalize (object);
}

static void
ms_ibus_context_class_init (MsIbusContextClass *klass)
{
  GtkIMContextClass *context_class = GTK_IM_CONTEXT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_ibus_context_finalize;
  context_class->filter_keypress = ms_ibus_context_filter_keypress;
  context_class->focus_in = ms_ibus_context_focus_in;
  context_class->focus_out = ms_ibus_context_focus_out;
  context_class->reset = ms_ibus_context_reset;
  context_class->set_client_widget = ms_ibus_context_set_client_widget;
  context_class->set_cursor_location = ms_ibus_context_set_cursor_location;
}

static void
ms_ibus_context_class_finalize (MsIbusContextClass *klass)
{
}

static void
ms_ibus_context_init (MsIbusContext *self)
{
  self->bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  self->commits = g_main_context_new ();
}

void
g_io_module_load (GIOModule *module)
{
  g_type_module_use (G_TYPE_MODULE (module));
  ms_ibus_context_register_type (G_TYPE_MODULE (module));
  g_io_extension_point_implement (GTK_IM_MODULE_EXTENSION_POINT_NAME, MS_TYPE_IBUS_CONTEXT, "ibus",
                                  PRIORITY);
}

void
g_io_module_unload (GIOModule *module)
{
}
