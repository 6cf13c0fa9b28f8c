/* The panel of house rules: the march, Revenge nights and relics. */
#include "editor/app/rules/rules.h"
#include "editor/app/widgets/follow.h"

#include <glib/gi18n-lib.h>

struct _SolRulesPanel
{
  AdwBin parent_instance;

  SolWorkbench *workbench;
  GtkLabel *spectrum;
  AdwBin *march, *regiment, *delay, *revenge, *returns, *lord, *will, *relics;
  GtkWidget *revenge_details, *wills, *wills_off;
};

G_DEFINE_FINAL_TYPE (SolRulesPanel, sol_rules_panel, ADW_TYPE_BIN)

static void
refresh (gpointer widget)
{
  SolRulesPanel *self = widget;
  const SolHouseRules *rules = &sol_workbench_get_scenario (self->workbench)->rules;
  const bool any = sol_house_rules_any (rules);

  gtk_label_set_text (
      self->spectrum,
      any ? _ (
          "House rules are on. A Spectrum cannot run them, so an export for one has to leave them out.")
          : _ (
              "House rules are off, so play is that of 1984. They work in Solstice only: a Spectrum cannot run them."));
  gtk_widget_set_css_classes (GTK_WIDGET (self->spectrum),
                              (const char *[]){ "caption", any ? "warning" : "dim-label", NULL });
  gtk_widget_set_visible (self->revenge_details, rules->revenge);
  gtk_widget_set_visible (self->wills, rules->revenge);
  gtk_widget_set_visible (self->wills_off, !rules->revenge);
}

GtkWidget *
sol_rules_panel_build (SolWorkbench *workbench, gpointer data)
{
  SolRulesPanel *self = g_object_new (SOL_TYPE_RULES_PANEL, NULL);

  self->workbench = workbench;
  adw_bin_set_child (self->march,
                     sol_rule_form_new (workbench, sol_march_fields, SOL_PIECE_NONE, NULL));
  adw_bin_set_child (self->regiment, sol_piece_chooser_new (workbench, SOL_PIECE_REGIMENT,
                                                            _ ("Choose a regiment…")));
  adw_bin_set_child (self->delay,
                     sol_rule_form_new (workbench, sol_delay_fields, SOL_PIECE_REGIMENT, NULL));
  adw_bin_set_child (self->revenge, sol_rule_form_new (workbench, sol_revenge_fields,
                                                       SOL_PIECE_NONE, sol_revenge_field_applies));
  adw_bin_set_child (self->returns,
                     sol_rule_form_new (workbench, sol_return_fields, SOL_PIECE_NONE, NULL));
  adw_bin_set_child (self->lord,
                     sol_piece_chooser_new (workbench, SOL_PIECE_LORD, _ ("Choose a lord…")));
  adw_bin_set_child (self->will, sol_rule_form_new (workbench, sol_will_fields, SOL_PIECE_LORD,
                                                    sol_will_field_applies));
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
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, regiment);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, lord);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, wills);
  gtk_widget_class_bind_template_child (widget_class, SolRulesPanel, wills_off);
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
