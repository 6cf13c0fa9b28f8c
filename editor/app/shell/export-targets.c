/* What can be exported: every format that is written, and the posters. */
#include "editor/app/shell/export-targets.h"

#include <glib/gi18n-lib.h>

GArray *
sol_export_targets_new (void)
{
  static const SolExportTarget posters[] = {
    { "png", N_ ("Poster, as pixels"), "png", NULL, SOL_PICTURE_PNG },
    { "svg", N_ ("Poster, as a drawing"), "svg", NULL, SOL_PICTURE_SVG },
    { "pdf", N_ ("Poster, for printing"), "pdf", NULL, SOL_PICTURE_PDF },
  };
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (SolExportTarget));

  for (const SolFormat *const *entry = sol_formats; *entry != NULL; entry++)
    {
      const SolFormat *format = *entry;
      const SolExportTarget target = { format->id, format->label, format->extension,
                                       .format = format };

      if (format->write != NULL)
        g_array_append_val (targets, target);
    }
  return g_array_append_vals (targets, posters, G_N_ELEMENTS (posters));
}

gboolean
sol_export_target_needs_game (const SolExportTarget *target)
{
  return target->format != NULL && target->format->needs_game;
}

/* Only a tape shows a picture while it loads. */
gboolean
sol_export_target_takes_screen (const SolExportTarget *target)
{
  return sol_export_target_needs_game (target)
         && g_strv_contains ((const char *[]){ "tzx", "tap", "wav", NULL }, target->extension);
}

const char *
sol_export_target_purpose (const SolExportTarget *target)
{
  static const struct
  {
    const char *ids[4];
    const char *purpose;
  } purposes[] = {
    { { "xml" }, N_ ("A copy of the whole scenario, your own notes included.") },
    { { "bin" },
      N_ ("The 10,002 bytes that the game keeps at address 26478, for an emulator to load.") },
    { { "tzx", "tap" },
      N_ ("The whole game with your world and names in it, as a tape for any emulator.") },
    { { "z80", "sna", "szx" },
      N_ ("The whole game with your world and names in it, ready to play with no loading.") },
    { { "wav" },
      N_ ("The whole game with your world and names in it, as sound to play to a real Spectrum.") },
    { { "pok" },
      N_ ("The bytes by which your world differs from your copy, for an emulator to poke in.") },
    { { "saved-game" }, N_ ("A tape that the running game loads with its D key.") },
    { { "code" }, N_ ("The memory image as a tape, for LOAD \"\" CODE.") },
    { { "tmx" },
      N_ ("The map and its layers, to open in Tiled. Lords, armies and names travel with it.") },
    { { "png", "svg", "pdf" }, N_ ("A picture of the map, with its names and a legend.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (purposes); i++)
    if (g_strv_contains (purposes[i].ids, target->id))
      return _ (purposes[i].purpose);
  return "";
}
