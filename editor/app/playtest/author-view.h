/* The author's half of the page: the live map, and the latest night explained. */
#pragma once

#include "editor/app/playtest/state.h"

#define SOL_TYPE_AUTHOR_VIEW (sol_author_view_get_type ())
G_DECLARE_FINAL_TYPE (SolAuthorView, sol_author_view, SOL, AUTHOR_VIEW, GtkBox)

GtkWidget *sol_author_view_new (SolPlayState *state);
