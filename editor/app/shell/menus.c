/* The main menu, built from the workbench's commands. */
#include "editor/app/shell/menus.h"

#include <glib/gi18n-lib.h>

#include "editor/app/workbench-private.h"

static void
append_command (GMenu *menu, const SolCommand *command)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (_ (command->label), command->action);

  if (command->accel != NULL)
    {
      g_autofree char *first = g_strndup (command->accel, strcspn (command->accel, " "));

      g_menu_item_set_attribute (item, "accel", "s", first);
    }
  g_menu_append_item (menu, item);
}

static void
append_section (GMenu *menu, SolWorkbench *workbench, SolSection section)
{
  g_autoptr (GMenu) items = g_menu_new ();

  for (guint i = 0; i < workbench->commands->len; i++)
    {
      const SolCommand *command = &g_array_index (workbench->commands, SolCommand, i);

      if (command->section == section)
        append_command (items, command);
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (items)) > 0)
    g_menu_append_section (menu, NULL, G_MENU_MODEL (items));
}

static void
append_submenus (GMenu *menu, SolWorkbench *workbench)
{
  static const struct
  {
    const char *label;
    SolSection first, last;
  } submenus[] = {
    { N_ ("E_xport"), SOL_SECTION_EXPORT, SOL_SECTION_EXPORT },
    { N_ ("_Edit"), SOL_SECTION_EDIT, SOL_SECTION_EDIT },
    { N_ ("Se_lect"), SOL_SECTION_SELECT, SOL_SECTION_SELECT },
    { N_ ("_View"), SOL_SECTION_VIEW, SOL_SECTION_OVERLAYS },
    { N_ ("P_anels"), SOL_SECTION_PANELS, SOL_SECTION_PANELS },
    { N_ ("_World"), SOL_SECTION_WORLD, SOL_SECTION_WORLD },
    { N_ ("_Play"), SOL_SECTION_PLAY, SOL_SECTION_PLAY },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (submenus); i++)
    {
      g_autoptr (GMenu) submenu = g_menu_new ();

      for (SolSection section = submenus[i].first; section <= submenus[i].last; section++)
        append_section (submenu, workbench, section);
      if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
        g_menu_append_submenu (menu, _ (submenus[i].label), G_MENU_MODEL (submenu));
    }
}

static void
append_style_menu (GMenu *menu)
{
  g_autoptr (GMenu) styles = g_menu_new ();

  g_menu_append (styles, _ ("Follow the System"), "app.style::system");
  g_menu_append (styles, _ ("Light"), "app.style::light");
  g_menu_append (styles, _ ("Dark"), "app.style::dark");
  g_menu_append_submenu (menu, _ ("S_tyle"), G_MENU_MODEL (styles));
}

GMenuModel *
sol_main_menu_new (SolWorkbench *workbench)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) middle = g_menu_new ();

  append_section (menu, workbench, SOL_SECTION_FILE);
  append_submenus (middle, workbench);
  append_style_menu (middle);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (middle));
  append_section (menu, workbench, SOL_SECTION_HELP);
  return G_MENU_MODEL (menu);
}
