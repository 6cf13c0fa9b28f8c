/* The scenario file: round trips, its schema, and what a wrong hand edit is told. */
#include "engine/edit/house/fields.h"
#include "engine/play/game.h"
#include "io/format.h"
#include "tests/support/support.h"

#include <libxml/relaxng.h>
#include <string.h>

static GString *
to_xml (const SolScenario *scenario)
{
  g_autoptr (GBytes) bytes = sol_write_bytes ("/maps/w.xml", scenario, NULL, NULL, NULL);

  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static SolScenario *
from_xml (const GString *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);

  return sol_read_bytes (bytes, "/maps/w.xml", NULL, scenario, NULL, error)
             ? g_steal_pointer (&scenario)
             : NULL;
}

static void
assert_valid (const GString *text)
{
  xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt (sol_test_source ("io/xml/schema.rng"));
  xmlRelaxNG *schema = xmlRelaxNGParse (parser);
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (schema);
  xmlDoc *doc = xmlReadMemory (text->str, (int) text->len, NULL, NULL, XML_PARSE_NONET);

  g_assert_cmpint (xmlRelaxNGValidateDoc (validator, doc), ==, 0);
  xmlFreeDoc (doc);
  xmlRelaxNGFreeValidCtxt (validator);
  xmlRelaxNGFree (schema);
  xmlRelaxNGFreeParserCtxt (parser);
}

static void
assert_comes_back (const SolScenario *scenario)
{
  g_autoptr (GString) text = to_xml (scenario);
  g_autoptr (GError) error = NULL;
  g_autoptr (SolScenario) again = from_xml (text, &error);

  g_assert_no_error (error);
  g_assert_true (sol_scenario_equal (scenario, again));
  assert_valid (text);
}

static void
test_any_image (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (SolScenario) scenario = g_new (SolScenario, 1);

  for (guint round = 0; round < 6; round++)
    {
      SolImage image;
      SolImage again;

      for (guint i = 0; i < sizeof image; i++)
        ((guint8 *) &image)[i] =
            (guint8) g_rand_int_range (dice, 0, round % 2 ? 256 : (gint32) round + 1);
      sol_scenario_init_from_image (scenario, &image);
      assert_comes_back (scenario);
      sol_scenario_compile (scenario, &again);
      sol_assert_same_bytes (&image, &again, sizeof image);

      /* However broken the world, play is safe. */
      g_autoptr (SolGame) game = sol_game_new (scenario, round);
      for (guint step = 0; step < 400; step++)
        {
          game->ending = SOL_ENDING_NONE;
          sol_game_act (game, sol_action (step % SOL_N_ACTION_KINDS, g_rand_int (dice) % 32), NULL);
        }
    }
}

static void
set_at_random (SolScenario *scenario, const SolField *fields, SolPiece piece, GRand *dice)
{
  for (const SolField *field = fields; field->id != NULL; field++)
    sol_field_set (field, scenario, &piece, g_rand_int_range (dice, field->min, field->max + 1),
                   NULL);
}

static void
test_all_that_an_image_lacks (void)
{
  static const char awkward[] = "=<b> & \"é\"\t'x'\n]]>";
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  const SolField *const rules[] = { sol_march_fields, sol_revenge_fields, sol_return_fields };

  SOL_TEXT_SET (scenario->title, awkward);
  SOL_TEXT_SET (scenario->notes, awkward);
  SOL_TEXT_SET (scenario->villain, awkward);
  SOL_TEXT_SET (scenario->domains[30].name, awkward);
  SOL_TEXT_SET (scenario->domains[56].name, "Xajorkith");
  SOL_TEXT_SET (scenario->lords[2].name, awkward);
  SOL_TEXT_SET (scenario->places[SOL_PLACE_HOME_CITADEL].id, "home");
  SOL_TEXT_SET (scenario->dismissed[0], "no-ring");
  SOL_TEXT_SET (scenario->generator[0].name, "seed");
  SOL_TEXT_SET (scenario->tracing.path, "/pictures/sketch.png");
  scenario->lords[9].unused = true;
  scenario->layers[SOL_LAYER_MIST][700] = 1;
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    set_at_random (scenario, rules[i], (SolPiece){ 0 }, dice);
  for (guint i = 0; i < SOL_N_LORDS; i++)
    set_at_random (scenario, sol_will_fields, sol_piece (SOL_PIECE_LORD, i), dice);
  for (guint i = 0; i < 60; i++)
    set_at_random (
        scenario, sol_relic_fields,
        sol_piece (SOL_PIECE_RELIC, (guint) sol_relics_add (scenario, sol_cell (5, 5), NULL)),
        dice);
  scenario->relics[3].record = (SolRelicRecord){ 0x910F, 600, 0 };
  assert_comes_back (scenario);

  g_autoptr (GString) text = to_xml (scenario);
  g_assert_nonnull (strstr (text->str, "picture=\"../pictures/sketch.png\""));
}

static void
test_one_cell_is_one_line (void)
{
  for (SolLayer layer = 0; layer < SOL_LAYER_MIST; layer++)
    {
      g_autoptr (SolScenario) scenario = sol_scenario_new ();
      g_autoptr (GString) before = to_xml (scenario);
      guint changed = 0;

      sol_scenario_set (scenario, layer, scenario->places[SOL_PLACE_HOME_CITADEL].at,
                        layer == SOL_LAYER_TERRAIN ? SOL_TERRAIN_KEEP : 1);

      g_autoptr (GString) after = to_xml (scenario);
      g_auto (GStrv) old_lines = g_strsplit (before->str, "\n", -1);
      g_auto (GStrv) new_lines = g_strsplit (after->str, "\n", -1);
      g_assert_cmpuint (g_strv_length (old_lines), ==, g_strv_length (new_lines));
      for (guint i = 0; old_lines[i] != NULL; i++)
        changed += strcmp (old_lines[i], new_lines[i]) != 0;
      g_assert_cmpuint (changed, ==, 1);
    }
}

static GString *
edit_new_world (const char *find, const char *replace, guint *line)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  GString *text = to_xml (scenario);
  const char *at = strstr (text->str, find);

  g_assert_nonnull (at);
  *line = 1;
  for (const char *next = text->str; next < at; next++)
    *line += *next == '\n';
  g_string_replace (text, find, replace, 1);
  return text;
}

static void
test_wrong_edits (void)
{
  static const char *const edits[][3] = {
    { "version=\"1\"", "version=\"2\"", "newer Solstice" },
    { "x=\"10\" y=\"56\"", "x=\"64\" y=\"56\"", "from 0 to 63" },
    { "race=\"fey\"", "race=\"elf\"", "free, fey, targ" },
    { "riders=\"400\"", "riders=\"402\"", "multiple of 5" },
    { "riders=\"400\"", "ridres=\"400\"", "no attribute “ridres”" },
    { "<lords>", "<lords><wizard/>", "<wizard> is not known" },
    { "<lake ", "<tower x=\"1\" y=\"1\"/><lake ", "second <tower>" },
    { "<row y=\"07\">.", "<row y=\"07\">", "63 cells" },
    { "<row y=\"07\">.", "<row y=\"07\">?", "Cell 0,7" },
    { "<row y=\"07\">", "<row y=\"06\">", "second row 6" },
    { "<row y=\"07\">43", "<row y=\"07\">64", "from 0 to 63" },
    { "left=\"stronghold-97\"", "left=\"nowhere\"", "id of a stronghold" },
    { "named-after=\"Gard\"", "named-after=\"Guard\"", "name of a domain" },
    { "id=\"gard\"", "id=\"gard\" role=\"heir\"", "already taken" },
    { "id=\"gard\"", "id=\"luxor\"", "Two have" },
    { "warriors=\"1000\"", "warriors=\"1000\" riders=\"5\"", "both" },
    { "x=\"26\" y=\"5\"", "x=\"26\"", "needs y" },
    { "<lords>", "<lords><", "well-formed" },
    { "<lords>", "<notes>Salt & ash</notes><lords>", "write & as &amp;" },
    { "<lords>", "<<<<<<< HEAD\n<lords>", "merge conflict" },
    { "<lords>", "<notes>\xCEle</notes><lords>", "as UTF-8" },
    { "<lords>", "<!-- a -- b --><lords>", "two hyphens" },
    { "x=\"26\"", "x=“26”", "straight quotes" },
    { "<scenario ", "<scenario xmlns=\"urn:x\" ", "Remove xmlns" },
    { "<lords>", "<notes>a <b>c</b></notes><lords>", "plain text. Remove <b>" },
    { "<lords>", "<lords><lady/>", "use one of: lord." },
    { "<lords>", "<lords count='32'>", "no attributes. Remove “count”" },
    { "<lords>", "// the Free <lords>", "stray text “// the Free ”" },
    { "<row y=\"07\">.", "<row y=\"07\">\u00A0", "has “U+00A0”" },
    { "UTF-8", "ANSI", "as UTF-8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      guint line;
      g_autoptr (GString) text = edit_new_world (edits[i][0], edits[i][1], &line);
      g_autoptr (GError) error = NULL;
      g_autofree char *pattern = g_strdup_printf ("/maps/w.xml:%u: *%s*", line, edits[i][2]);

      g_assert_null (from_xml (text, &error));
      g_test_message ("%s", error->message);
      g_assert_true (g_pattern_match_simple (pattern, error->message));
    }
}

static void
test_entities_are_refused (void)
{
  guint line;
  g_autoptr (GString) text =
      edit_new_world ("<scenario ", "<!DOCTYPE scenario [<!ENTITY a 'b'>]><scenario ", &line);
  g_autoptr (GError) error = NULL;

  g_assert_null (from_xml (text, &error));
  g_assert_nonnull (strstr (error->message, "DOCTYPE"));
}

static void
test_manual_covers_schema (void)
{
  g_autoptr (GBytes) schema = sol_file_load (sol_test_source ("io/xml/schema.rng"), NULL);
  g_autoptr (GBytes) manual = sol_file_load (sol_test_source ("docs/xml.md"), NULL);
  g_autoptr (GRegex) words =
      g_regex_new ("<(?:element name=\"|attribute name=\"|value>)([a-z][a-z0-9-]*)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (words, g_bytes_get_data (schema, NULL), 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *pattern = g_match_info_expand_references (match, "[`<]\\1[`>= ]", NULL);

      if (!g_regex_match_simple (pattern, g_bytes_get_data (manual, NULL), 0, 0))
        g_error ("docs/xml.md has no %s", pattern);
    }
}

static void
test_outer_spaces (void)
{
  guint line;
  g_autoptr (GString) text = edit_new_world ("name=\"Gard\"", "name=\" Gard \"", &line);

  g_string_replace (text, "<lords>", "<author>\n  A. N. Other\n</author><notes> x\n</notes><lords>",
                    1);

  g_autoptr (SolScenario) scenario = from_xml (text, NULL);
  g_assert_cmpstr (sol_lord_name (scenario, 4).text, ==, "the Lord of Gard");
  g_assert_cmpstr (scenario->author, ==, "A. N. Other");
  g_assert_cmpstr (scenario->notes, ==, " x\n");
}

static void
test_a_role_moves_a_lord (void)
{
  guint line;
  g_autoptr (GString) text = edit_new_world (" role=\"heir\"", "", &line);

  g_string_replace (text, "id=\"gard\"", "id=\"gard\" role=\" HEIR\"", 1);
  g_string_replace (text, "<start lord=\"luxor\"", "<start lord=\"Morkin\"", 1);

  g_autoptr (SolScenario) scenario = from_xml (text, NULL);
  g_assert_cmpstr (sol_lord_name (scenario, SOL_LORD_HEIR).text, ==, "the Lord of Gard");
  g_assert_cmpstr (sol_lord_name (scenario, 4).text, ==, "Morkin");
  g_assert_cmpuint (scenario->current_lord, ==, 4);
}

static void
test_comments_stay (void)
{
  guint line;
  g_autoptr (GString) text =
      edit_new_world ("<lord id=\"gard\"", "<!-- too <strong>? -->\n    <lord id=\"gard\"", &line);

  g_string_replace (text, "<row y=\"09\">43", "<!--the border-->\n      <row y=\"09\">43", 1);
  g_string_replace (text, "<scenario ", "<?xml-model href=\"s.rng\"?>\n<!--mine-->\n<scenario ", 1);
  g_string_replace (text, "<lords>", "<lords> <!--all--> <!--32-->", 1);
  g_string_replace (text, "</lord>", "</lord> <!--the hero-->", 1);
  g_string_replace (text, "  </lords>", "    <!-- <lord/> -->\n  </lords>", 1);
  g_string_replace (text, "  <start ", "  <notes>Two\nlines</notes> <!--mine too-->\n  <start ", 1);
  g_string_replace (text, "</strongholds>\n",
                    "</strongholds>\n  <regiments>\n"
                    "    <regiment x=\"3\" y=\"9\" riders=\"5\" order=\"wander\"/>\n"
                    "    <!--the second-->\n"
                    "    <regiment x=\"3\" y=\"9\" riders=\"5\" order=\"wander\"/>\n"
                    "  </regiments>\n",
                    1);
  g_string_append (text, "<!---->\n");

  g_autoptr (SolScenario) scenario = from_xml (text, NULL);
  g_autoptr (GString) again = to_xml (scenario);
  g_assert_cmpstr (again->str, ==, text->str);

  memset (scenario->regiments, 0, sizeof scenario->regiments);

  g_autoptr (GString) orphaned = to_xml (scenario);
  g_assert_nonnull (strstr (orphaned->str, "<!--the second-->\n</scenario>"));
}

static void
test_as_windows_saves_it (void)
{
  g_autoptr (SolScenario) scenario = sol_scenario_new ();
  g_autoptr (GString) text = to_xml (scenario);

  g_string_replace (text, "\n", "\r\n\r\n", 0);
  g_string_replace (text, "race=\"fey\"", "race=\" Fey\"", 0);
  g_string_prepend (text, "\uFEFF");

  g_autoptr (SolScenario) again = from_xml (text, NULL);
  g_assert_true (sol_scenario_equal (scenario, again));
}

/* Whatever is accepted can be saved again, and whatever is not gets a line number. */
static void
test_damage (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (3);
  g_autoptr (SolScenario) starter = sol_test_load (sol_test_source ("scenarios/starter.xml"));
  g_autoptr (GString) whole = to_xml (starter);

  for (guint round = 0; round < (g_test_thorough () ? 10000 : 150); round++)
    {
      g_autoptr (GString) text = g_string_new (whole->str);
      g_autoptr (GError) error = NULL;
      const gint32 from = round % 2 ? (gint32) (strstr (whole->str, "<lords>") - whole->str) : 0;

      for (guint i = 0; i <= round % 3; i++)
        text->str[g_rand_int_range (dice, from, (gint32) text->len)] =
            round % 5 ? whole->str[g_rand_int_range (dice, from, (gint32) text->len)]
                      : (char) g_rand_int (dice);
      if (round % 11 == 0)
        g_string_truncate (text, (gsize) g_rand_int_range (dice, 0, (gint32) text->len));

      g_autoptr (SolScenario) scenario = from_xml (text, &error);
      if (scenario == NULL)
        {
          g_assert_true (g_regex_match_simple ("^/maps/w.xml:\\d+: .", error->message, 0, 0));
          continue;
        }
      g_autoptr (GString) saved = to_xml (scenario);
      g_free (from_xml (saved, &error));
      g_assert_no_error (error);
    }
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/xml/any-image", test_any_image);
  g_test_add_func ("/xml/all-that-an-image-lacks", test_all_that_an_image_lacks);
  g_test_add_func ("/xml/one-cell-is-one-line", test_one_cell_is_one_line);
  g_test_add_func ("/xml/wrong-edits", test_wrong_edits);
  g_test_add_func ("/xml/entities-are-refused", test_entities_are_refused);
  g_test_add_func ("/xml/a-role-moves-a-lord", test_a_role_moves_a_lord);
  g_test_add_func ("/xml/comments-stay", test_comments_stay);
  g_test_add_func ("/xml/as-windows-saves-it", test_as_windows_saves_it);
  g_test_add_func ("/xml/damage", test_damage);
  g_test_add_func ("/xml/outer-spaces", test_outer_spaces);
  g_test_add_func ("/xml/manual-covers-schema", test_manual_covers_schema);
  return g_test_run ();
}
