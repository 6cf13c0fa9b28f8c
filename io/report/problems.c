/* Writes the checker's problems for people and for scripts. */
#include "io/report/problems.h"

#include "engine/world/names.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

static const char *
severity_id (const SolProblem *problem)
{
  return problem->severity == SOL_SEVERITY_ERROR ? "error" : "warning";
}

char *
sol_problems_summarise (const GPtrArray *problems)
{
  const guint n_errors = sol_problems_count (problems, SOL_SEVERITY_ERROR);
  const guint n_warnings = sol_problems_count (problems, SOL_SEVERITY_WARNING);
  g_autofree char *errors =
      g_strdup_printf (ngettext ("%u error", "%u errors", n_errors), n_errors);
  g_autofree char *warnings =
      g_strdup_printf (ngettext ("%u warning", "%u warnings", n_warnings), n_warnings);

  if (n_errors == 0)
    return g_strdup (n_warnings == 0 ? _ ("No problems") : warnings);
  /* Translators: "2 errors, 1 warning" */
  return n_warnings == 0 ? g_strdup (errors) : g_strdup_printf (_ ("%s, %s"), errors, warnings);
}

char *
sol_problems_to_text (const GPtrArray *problems, const char *path, bool with_dismissed)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *summary = sol_problems_summarise (problems);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const SolProblem *problem = problems->pdata[i];
      SolCell cell = SOL_NOWHERE;

      if (problem->dismissed && !with_dismissed)
        continue;
      g_string_append (text, name);
      if (sol_cell_set_next (&problem->cells, &cell))
        g_string_append_printf (text, ":%u,%u", cell.x, cell.y);
      g_string_append_printf (text, ": %s: %s [%s]\n",
                              problem->dismissed ? "dismissed" : severity_id (problem),
                              problem->message, problem->code);
    }
  g_string_append_printf (text, "%s: %s\n", name, summary);
  return g_string_free (text, FALSE);
}

static JsonArray *
cells_to_json (const SolCellSet *cells)
{
  JsonArray *list = json_array_new ();

  SOL_FOR_CELLS (cell, cells)
    {
      JsonArray *pair = json_array_sized_new (2);

      json_array_add_int_element (pair, cell.x);
      json_array_add_int_element (pair, cell.y);
      json_array_add_array_element (list, pair);
    }
  return list;
}

static JsonObject *
problem_to_json (const SolProblem *problem, const SolScenario *scenario)
{
  static const char *const kinds[SOL_N_PIECE_KINDS] = {
    [SOL_PIECE_LORD] = "lord",
    [SOL_PIECE_PLACE] = "place",
    [SOL_PIECE_REGIMENT] = "regiment",
    [SOL_PIECE_RELIC] = "relic",
  };
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "code", problem->code);
  json_object_set_string_member (object, "severity", severity_id (problem));
  json_object_set_string_member (object, "message", problem->message);
  json_object_set_array_member (object, "cells", cells_to_json (&problem->cells));
  if (kinds[problem->piece.kind] != NULL)
    json_object_set_int_member (object, kinds[problem->piece.kind], problem->piece.index);
  if (problem->piece.kind == SOL_PIECE_LORD)
    json_object_set_string_member (object, "name",
                                   sol_lord_name (scenario, problem->piece.index).text);
  if (problem->domain != 0)
    json_object_set_int_member (object, "domain", problem->domain);
  if (problem->fix_label != NULL)
    json_object_set_string_member (object, "fix", problem->fix_label);
  json_object_set_string_member (object, "key", problem->key);
  json_object_set_boolean_member (object, "fatal", problem->fatal);
  json_object_set_boolean_member (object, "dismissed", problem->dismissed);
  return object;
}

char *
sol_problems_to_json (const GPtrArray *problems, const SolScenario *scenario, bool with_dismissed)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  JsonObject *object = json_object_new ();
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < problems->len; i++)
    {
      const SolProblem *problem = problems->pdata[i];

      if (with_dismissed || !problem->dismissed)
        json_array_add_object_element (list, problem_to_json (problem, scenario));
    }
  json_object_set_int_member (object, "errors", sol_problems_count (problems, SOL_SEVERITY_ERROR));
  json_object_set_int_member (object, "warnings",
                              sol_problems_count (problems, SOL_SEVERITY_WARNING));
  json_object_set_array_member (object, "problems", list);
  json_node_take_object (root, object);
  return json_to_string (root, FALSE);
}
