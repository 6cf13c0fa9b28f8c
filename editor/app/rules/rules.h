/* The parts of the house rules' panel. */
#pragma once

#include "editor/app/armies/edits.h"
#include "engine/edit/house/fields.h"

#define SOL_TYPE_RULES_PANEL (sol_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (SolRulesPanel, sol_rules_panel, SOL, RULES_PANEL, AdwBin)
GtkWidget *sol_rules_panel_build (SolWorkbench *workbench, gpointer data);

#define SOL_TYPE_RELICS_PAGE (sol_relics_page_get_type ())
G_DECLARE_FINAL_TYPE (SolRelicsPage, sol_relics_page, SOL, RELICS_PAGE, AdwBin)
GtkWidget *sol_relics_page_new (SolWorkbench *workbench);

/* A drop-down of the pieces of one kind, which shows and sets the picked one. */
#define SOL_TYPE_PIECE_CHOOSER (sol_piece_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SolPieceChooser, sol_piece_chooser, SOL, PIECE_CHOOSER, AdwBin)
GtkWidget *sol_piece_chooser_new (SolWorkbench *workbench, SolPieceKind kind, const char *prompt);

/* A row for each field, of the picked pieces of a kind, or with SOL_PIECE_NONE of the game. Those
 * that fail `applies`, which may be NULL, are hidden. */
#define SOL_TYPE_RULE_FORM (sol_rule_form_get_type ())
G_DECLARE_FINAL_TYPE (SolRuleForm, sol_rule_form, SOL, RULE_FORM, GtkGrid)
GtkWidget *sol_rule_form_new (SolWorkbench *workbench, const SolField *fields, SolPieceKind kind,
                              SolRuleTest applies);

void sol_will_lines_draw (SolWorkbench *workbench, cairo_t *cr, const SolViewport *viewport,
                          gpointer data);
