/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ms-cli-progress.h"

#include <signal.h>
#include <unistd.h>

#define FIRST_UPDATE (G_USEC_PER_SEC / 2)
#define UPDATE_INTERVAL (G_USEC_PER_SEC / 10)
#define ERASE_LINE "\r\033[K"

static const int deferred_signals[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE };
static volatile sig_atomic_t pending_signal;

static void
on_signal (int number)
{
  pending_signal = number;
}

static void
on_progress (double fraction, gpointer user_data)
{
  MsCliProgress *self = user_data;

  /* Here and not in the handler, because cancelling takes a lock. */
  if (pending_signal != 0)
    g_cancellable_cancel (self->monitor.cancellable);

  if (self->activity == NULL || g_get_monotonic_time () < self->next_update)
    return;

  g_printerr (ERASE_LINE "%s %d%%", self->activity, (int) (fraction * 100));
  self->next_update = g_get_monotonic_time () + UPDATE_INTERVAL;
  self->shown = TRUE;
}

void
ms_cli_progress_init (MsCliProgress *self, const char *activity)
{
  *self = (MsCliProgress){
    .monitor = { .progress = on_progress, .user_data = self },
    .activity = isatty (STDERR_FILENO) ? activity : NULL,
    .next_update = g_get_monotonic_time () + FIRST_UPDATE,
  };
}

/* Leaves alone a signal that is ignored, as under nohup. */
static void
set_handlers (void (*handler) (int))
{
  for (gsize i = 0; i < G_N_ELEMENTS (deferred_signals); i++)
    {
      struct sigaction action = { .sa_handler = handler, .sa_flags = SA_RESTART };
      struct sigaction old;

      if (sigaction (deferred_signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction (deferred_signals[i], &action, NULL);
    }
}

void
ms_cli_progress_defer_signals (MsCliProgress *self)
{
  self->monitor.cancellable = g_cancellable_new ();
  set_handlers (on_signal);
}

void
ms_cli_progress_clear (MsCliProgress *self)
{
  if (self->shown)
    g_printerr (ERASE_LINE);
  self->shown = FALSE;

  if (self->monitor.cancellable == NULL)
    return;

  g_clear_object (&self->monitor.cancellable);
  set_handlers (SIG_DFL);
  if (pending_signal != 0)
    (void) raise (pending_signal);
}
