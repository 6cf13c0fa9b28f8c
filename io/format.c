/* The table of formats, and the rules on loss and overwriting that hold for all of them. */
#include "io/format.h"

#include "io/fail.h"
#include "io/packed/packed.h"
#include "io/spectrum/copy.h"
#include "io/spectrum/formats.h"
#include "io/tiled/tmx.h"
#include "io/xml/document.h"

#include <glib/gi18n-lib.h>
#include <string.h>

const SolFormat *const sol_formats[] = {
  &sol_format_xml,  &sol_format_bin,
  &sol_format_tzx,  &sol_format_tap,
  &sol_format_z80,  &sol_format_sna,
  &sol_format_szx,  &sol_format_wav,
  &sol_format_pok,  &sol_format_saved_game,
  &sol_format_code, &sol_format_tmx,
  &sol_format_dump, NULL,
};

SolReport *
sol_report_new (void)
{
  SolReport *report = g_new0 (SolReport, 1);

  report->notes = g_ptr_array_new_with_free_func (g_free);
  report->losses = g_ptr_array_new_with_free_func (g_free);
  report->choices = g_ptr_array_new_with_free_func (g_free);
  return report;
}

void
sol_report_free (SolReport *report)
{
  g_ptr_array_unref (report->notes);
  g_ptr_array_unref (report->losses);
  g_ptr_array_unref (report->choices);
  g_free (report);
}

void
sol_report_note (SolReport *report, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (report->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
sol_report_loss (SolReport *report, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (report->losses, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

const SolFormat *
sol_format_for_id (const char *id)
{
  for (const SolFormat *const *format = sol_formats; *format != NULL; format++)
    if (g_ascii_strcasecmp ((*format)->id, id) == 0)
      return *format;
  return NULL;
}

const SolFormat *
sol_format_for_path (const char *path)
{
  for (const SolFormat *const *format = sol_formats; *format != NULL; format++)
    if ((*format)->write != NULL && sol_has_extension (path, (*format)->extension))
      return *format;
  return NULL;
}

/* What is in a file counts for more than its name, which only breaks ties and picks the message. */
static const SolFormat *
identify (GBytes *bytes, const char *path)
{
  const SolFormat *named = sol_format_for_path (path);
  g_autofree char *root = sol_xml_root_name (bytes);

  if (root != NULL)
    return strcmp (root, "map") == 0                                    ? &sol_format_tmx
           : named == &sol_format_tmx && strcmp (root, "scenario") != 0 ? named
                                                                        : &sol_format_xml;
  if (named == &sol_format_bin && g_bytes_get_size (bytes) == SOL_IMAGE_SIZE)
    return named;
  if (sol_is_packed (bytes))
    return &sol_format_packed;

  const SolFormat *spectrum = sol_spectrum_identify (bytes, path);
  if (spectrum != NULL)
    return spectrum;
  if (named == &sol_format_xml || named == &sol_format_tmx)
    return named;
  return named == &sol_format_bin || g_bytes_get_size (bytes) == SOL_IMAGE_SIZE ? &sol_format_bin
                                                                                : NULL;
}

static bool
is_web_page (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *head = g_strchug (g_ascii_strdown (data, (gssize) MIN (size, 256)));

  return g_str_has_prefix (head, "<!doctype html") || g_str_has_prefix (head, "<html");
}

/* Why a file is not worth giving to a reader, or NULL if it is. */
static const char *
find_obstacle (GBytes *bytes, const char *path, const SolFormat *format)
{
  const SolFormat *named = sol_format_for_path (path);

  if (g_bytes_get_size (bytes) == 0)
    return _ ("The file is empty. Download or copy it again, or go back to an earlier copy.");
  if (is_web_page (bytes))
    return _ (
        "This is a web page, saved in place of the file that it offers. Download the file itself.");
  if (format != NULL)
    return NULL;
  if (named == &sol_format_wav)
    return _ ("Solstice does not read the sound of a tape. Turn it into a .tzx with audio2tape.");
  if (named == &sol_format_pok)
    return _ ("Pokes hold only a part of a world. Apply them in an emulator, and open a snapshot.");
  return _ (
      "This is not a file that Solstice reads. Give a scenario (.xml), a memory image (.bin), a tape, a snapshot or a Tiled map (.tmx).");
}

static bool
read_into (GBytes *bytes, const char *path, const SolReadOptions *options, SolScenario *scenario,
           SolReport *report, GError **error)
{
  report->format = identify (bytes, path);

  const char *obstacle = find_obstacle (bytes, path, report->format);
  if (obstacle == NULL)
    return report->format->read (bytes, path, options, scenario, report, error);

  g_autofree char *name = g_filename_display_name (path);
  return sol_fail (error, SOL_IO_ERROR_UNKNOWN, "%s: %s", name, obstacle);
}

bool
sol_read_bytes (GBytes *bytes, const char *path, const SolReadOptions *options,
                SolScenario *scenario, SolReport *report, GError **error)
{
  g_autoptr (SolReport) unheard = report == NULL ? sol_report_new () : NULL;
  g_autoptr (SolScenario) read = g_new0 (SolScenario, 1);

  if (!read_into (bytes, path, options != NULL ? options : &(SolReadOptions){ 0 }, read,
                  report != NULL ? report : unheard, error))
    return false;
  *scenario = *read;
  return true;
}

bool
sol_read_file (const char *path, const SolReadOptions *options, SolScenario *scenario,
               SolReport *report, GError **error)
{
  g_autoptr (GBytes) bytes = sol_file_load (path, error);

  return bytes != NULL && sol_read_bytes (bytes, path, options, scenario, report, error);
}

static GBytes *
write_checked (const char *path, const SolScenario *scenario, const SolWriteOptions *options,
               SolReport *report, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  report->format = options->format != NULL ? options->format : sol_format_for_path (path);
  if (report->format == NULL || report->format->write == NULL)
    {
      sol_fail (
          error, SOL_IO_ERROR_UNKNOWN,
          _ ("%s: Solstice writes no such format; end the name with .xml, .bin, .tap, .tzx, .z80, .sna, .szx, .wav, .pok or .tmx"),
          name);
      return NULL;
    }
  /* The copy need not be the one in the options: it may be the very file that was opened. */
  if ((options->game != NULL && sol_file_is_same (path, options->game))
      || sol_copy_is_published (path))
    {
      sol_fail (error, SOL_IO_ERROR_REFUSED,
                _ ("%s: is your copy of the game, which is never overwritten; choose another name"),
                name);
      return NULL;
    }

  g_autoptr (GBytes) bytes = report->format->write (scenario, path, options, report, error);
  if (bytes != NULL && report->losses->len != 0 && !options->allow_loss)
    {
      sol_fail (error, SOL_IO_ERROR_LOSS,
                _ ("%s: was not written, since it cannot hold all of the scenario"), name);
      return NULL;
    }
  return g_steal_pointer (&bytes);
}

GBytes *
sol_write_bytes (const char *path, const SolScenario *scenario, const SolWriteOptions *options,
                 SolReport *report, GError **error)
{
  g_autoptr (SolReport) unheard = report == NULL ? sol_report_new () : NULL;

  return write_checked (path, scenario, options != NULL ? options : &(SolWriteOptions){ 0 },
                        report != NULL ? report : unheard, error);
}

bool
sol_write_file (const char *path, const SolScenario *scenario, const SolWriteOptions *options,
                SolReport *report, GError **error)
{
  g_autoptr (GBytes) bytes = sol_write_bytes (path, scenario, options, report, error);

  return bytes != NULL && sol_file_save (path, bytes, error);
}
