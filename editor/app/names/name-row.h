/* A row of the lists of names: a picture, a name, a note below it and a figure at the end. */
#pragma once

#include <gtk/gtk.h>

#include "engine/world/tables.h"

#define SOL_TYPE_NAME_ROW (sol_name_row_get_type ())
G_DECLARE_FINAL_TYPE (SolNameRow, sol_name_row, SOL, NAME_ROW, GtkBox)

GtkWidget *sol_name_row_new (void);

/* Plain texts. An empty note takes no room. */
void sol_name_row_set_texts (SolNameRow *self, const char *name, const char *note,
                             const char *figure);

/* The picture is a domain's number on its colour, or a terrain. */
void sol_name_row_set_domain (SolNameRow *self, guint domain);
void sol_name_row_set_terrain (SolNameRow *self, SolTerrain terrain);
