/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* From now on, a widget that is hidden with the focus in it hands the focus to an ancestor at once.
 * GTK waits for the next frame, and leaks the widget if another is hidden before that. */
void ms_focus_leave_hidden_widgets (void);
