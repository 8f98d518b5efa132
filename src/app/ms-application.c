/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/compat/ms-deprecated.h"
#include "app/helpers/ms-focus.h"
#include "app/window/ms-window.h"
#include "config.h"
#include "core/ms-order.h"

#define EXIT_USAGE 2

struct _MsApplication
{
  AdwApplication parent_instance;

  MsSession *session;
  guint inhibitor;
};

G_DEFINE_FINAL_TYPE (MsApplication, ms_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[4];
} accelerators[] = {
  { "app.new-window", { "<Control>n" } },
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.show-help-overlay", { "<Control>question" } },
  { "win.help", { "F1" } },
  { "win.fullscreen", { "F11" } },
  { "win.export", { "<Control>s" } },
  { "win.export-dialog", { "<Control><Shift>s" } },
  { "win.copy", { "<Control>c" } },
  { "win.go-to", { "<Control>g" } },
  { "win.find", { "<Control>f" } },
  { "win.open", { "<Control>o" } },
  { "win.paste", { "<Control>v" } },
  { "win.print", { "<Control>p" } },
  { "win.worksheet", { "<Control><Shift>p" } },
  { "win.page::build", { "<Alt>1" } },
  { "win.page::check", { "<Alt>2" } },
  { "win.page::puzzle", { "<Alt>3" } },
  { "win.zoom::in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom::out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom::normal", { "<Control>0", "<Control>KP_0" } },
  { "win.zoom::fit", { "<Control>9" } },
};

static MsSession *
get_session (GApplication *application)
{
  return MS_APPLICATION (application)->session;
}

static void
on_workspace_opened (MsApplication *self, MsWorkspace *workspace)
{
  gtk_window_present (GTK_WINDOW (ms_window_new (GTK_APPLICATION (self), workspace)));
}

static void
on_busy_changed (MsApplication *self)
{
  gboolean busy;

  g_object_get (self->session, "busy", &busy, NULL);
  if (self->inhibitor != 0)
    gtk_application_uninhibit (GTK_APPLICATION (self), self->inhibitor);
  self->inhibitor =
      busy ? gtk_application_inhibit (GTK_APPLICATION (self), NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                      _ ("A square is being exported"))
           : 0;
}

static void
on_new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ms_session_open (get_session (application));
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ms_session_quit (get_session (application));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ms_about_show (gtk_application_get_active_window (application));
}

/* Handled once: if a stalled write keeps the process alive, the same signal again ends it. */
static gboolean
on_signal (gpointer application)
{
  ms_session_end (get_session (application));
  return G_SOURCE_REMOVE;
}

/* GLib does not dispatch this one, and it would leave an export's hidden file behind. */
static void
on_quit_signal (int number)
{
  (void) raise (SIGTERM);
}

/* GTK reads the icon theme in a thread, and starting up would wait for that only to add its paths.
 * libadwaita's style sheet takes as long, so it is parsed meanwhile. */
static void
prepare_style (void)
{
  gtk_init ();
  gtk_icon_theme_get_for_display (gdk_display_get_default ());
  adw_style_manager_get_default ();
}

static void
load_icon_theme (GTask *task, gpointer theme, gpointer task_data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, MS_APP_ID));
}

static void
prepare_icons (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GTask) task = g_task_new (theme, NULL, NULL, NULL);

  /* Each new path makes the next lookup read the whole theme again. GTK allows that in a thread,
   * where it is done by the time that the window is built. */
  g_task_run_in_thread (task, load_icon_theme);
}

static void
ms_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", on_new_window },
    { "about", on_about },
    { "quit", on_quit },
  };
  MsApplication *self = MS_APPLICATION (application);
  g_autoptr (GSettings) settings = g_settings_new (MS_APP_ID);
  g_autofree char *state_folder = g_build_filename (g_get_user_state_dir (), "magic-square", NULL);

  prepare_style ();
  /* Otherwise newer GTK would read the icon theme again here, to look for it. */
  gtk_window_set_default_icon_name (MS_APP_ID);
  G_APPLICATION_CLASS (ms_application_parent_class)->startup (application);

  self->session = ms_session_new (settings, state_folder);
  g_signal_connect_swapped (self->session, "opened", G_CALLBACK (on_workspace_opened), self);
  g_signal_connect_swapped (self->session, "notify::busy", G_CALLBACK (on_busy_changed), self);

  g_set_application_name (_ ("Magic Square"));
  prepare_icons ();
  ms_focus_leave_hidden_widgets ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);

  g_unix_signal_add (SIGINT, on_signal, application);
  g_unix_signal_add (SIGTERM, on_signal, application);
  g_unix_signal_add (SIGHUP, on_signal, application);
  (void) signal (SIGQUIT, on_quit_signal);
}

static void
ms_application_shutdown (GApplication *application)
{
  ms_session_end (get_session (application));
  G_APPLICATION_CLASS (ms_application_parent_class)->shutdown (application);
}

static void
ms_application_activate (GApplication *application)
{
  ms_session_open (get_session (application));
}

static int
ms_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("magic-square %s\n", MS_VERSION);
  return EXIT_SUCCESS;
}

/* Not g_application_command_line_create_file_for_arg(), which makes a URI of "square:5.csv". */
static GFile *
resolve_file (GApplicationCommandLine *command_line, const char *argument)
{
  const char *folder = g_application_command_line_get_cwd (command_line);

  if (strstr (argument, "://") != NULL && g_uri_peek_scheme (argument) != NULL)
    return g_file_new_for_uri (argument);
  if (g_path_is_absolute (argument) || folder == NULL)
    return g_file_new_for_path (argument);
  return g_file_new_build_filename (folder, argument, NULL);
}

static gboolean
open_argument (GApplication *application,
               GApplicationCommandLine *command_line,
               const char *argument)
{
  g_autoptr (GError) error = NULL;
  int order;

  if (argument[strspn (argument, "0123456789")] != '\0')
    {
      g_autoptr (GFile) file = resolve_file (command_line, argument);

      ms_session_open_file (get_session (application), file);
      return TRUE;
    }

  if (!ms_order_parse (argument, &order, &error))
    {
      g_application_command_line_printerr (command_line, "magic-square: %s\n", error->message);
      return FALSE;
    }

  ms_session_open_order (get_session (application), order);
  return TRUE;
}

static int
ms_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **arguments = NULL;
  int status = EXIT_SUCCESS;

  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    ms_session_open (get_session (application));

  for (int i = 0; arguments != NULL && arguments[i] != NULL; i++)
    if (!open_argument (application, command_line, arguments[i]))
      status = EXIT_USAGE;
  return status;
}

static void
ms_application_finalize (GObject *object)
{
  g_clear_object (&MS_APPLICATION (object)->session);
  G_OBJECT_CLASS (ms_application_parent_class)->finalize (object);
}

static void
ms_application_class_init (MsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_application_finalize;
  application_class->startup = ms_application_startup;
  application_class->shutdown = ms_application_shutdown;
  application_class->activate = ms_application_activate;
  application_class->handle_local_options = ms_application_handle_local_options;
  application_class->command_line = ms_application_command_line;
}

static void
ms_application_init (MsApplication *self)
{
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, _ ("[N | FILE]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), entries);
}

MsApplication *
ms_application_new (void)
{
  MsApplication *self = g_object_new (MS_TYPE_APPLICATION, "application-id", MS_APP_ID, "flags",
                                      G_APPLICATION_HANDLES_COMMAND_LINE, NULL);

  /* Not derived from the id, so that a publisher can change that in one place. */
  g_application_set_resource_base_path (G_APPLICATION (self), "/magic-square");
  return self;
}
