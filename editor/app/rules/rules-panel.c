/* The panel of house rules: the march, Revenge nights and relics. */
#include "editor/app/rules/rules.h"

#include <glib/gi18n-lib.h>

struct _SolRulesPanel
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  GtkLabel *spectrum, *regiments, *lords;
  AdwBin *march, *delay, *revenge, *will, *returns, *relics;
  GtkWidget *revenge_details;
};

G_DEFINE_FINAL_TYPE (SolRulesPanel, sol_rules_panel, ADW_TYPE_BIN)

/* Says whose fields a form shows, and hides the form while nobody is picked. */
static void
show_picked (SolRulesPanel *self, SolPieceKind kind, GtkLabel *label, AdwBin *form,
             const char *advice)
{
  const SolPieceSet *picked = sol_workbench_get_picked (self->workbench);
  g_autoptr (GString) names = g_string_new (NULL);

  for (SolPiece piece = { 0 }; sol_piece_set_next (picked, &piece);)
    if (piece.kind == kind)
      g_string_append_printf (
          names, "%s%s", names->len != 0 ? ", " : "",
          sol_piece_name (sol_workbench_get_scenario (self->workbench), piece).text);
  gtk_label_set_text (label, names->len != 0 ? names->str : advice);
  gtk_widget_set_visible (GTK_WIDGET (form), names->len != 0);
}

static void
refresh (gpointer widget)
{
  SolRulesPanel *self = widget;
  const SolHouseRules *rules = &sol_workbench_get_scenario (self->workbench)->rules;
  const bool any = sol_house_rules_any (rules);

  gtk_label_set_text (
      self->spectrum,
      any ? _ (
          "House rules are on. They work in Solstice only: a Spectrum cannot run them, and an export leaves them out.")
          : _ ("With these off, play is that of 1984. A Spectrum cannot run them."));
  gtk_widget_set_css_classes (GTK_WIDGET (self->spectrum),
                              (const char *[]){ "caption", any ? "warning" : "dim-label", NULL });
  gtk_widget_set_visible (self->revenge_details, rules->revenge);
  show_picked (self, SOL_PIECE_REGIMENT, self->regiments, self->delay,
               _ ("Pick regiments on the map or in their table to hold them back."));
  show_picked (
      self, SOL_PIECE_LORD, self->lords, self->will,
      _ ("Pick lords on the map or in their list to give them wills. A lord follows his own until he is recruited."));
}

GtkWidget *
sol_rules_panel_build (SolWorkbench *workbench, gpointer data)
{
  SolRulesPanel *self = g_object_new (SOL_TYPE_RULES_PANEL, NULL);

  self->workbench = workbench;
  adw_bin_set_child (self->march, sol_rule_form_new (workbench, sol_march_fields, SOL_PIECE_NONE));
  adw_bin_set_child (self->delay,
                     sol_rule_form_new (workbench, sol_delay_fields, SOL_PIECE_REGIMENT));
  adw_bin_set_child (self->revenge,
                     sol_rule_form_new (workbench, sol_revenge_fields, SOL_PIECE_NONE));
  adw_bin_set_child (self->will, sol_rule_form_new (workbench, sol_will_fields, SOL_PIECE_LORD));
  adw_bin_set_child (self->returns,
                     sol_rule_form_new (workbench, sol_return_fields, SOL_PIECE_NONE));
  adw_bin_set_child (self->relics, sol_relics_page_new (workbench));
  sol_follow (workbench, self, refresh);
  return GTK_WIDGET (self);
}

static void
sol_rules_panel_class_init (SolRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/solstice/Solstice/rules/rules-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, spectrum);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, regiments);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, lords);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, march);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, delay);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, revenge);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, will);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, returns);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, relics);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, revenge_details);
}

static void
sol_rules_panel_init (SolRulesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
