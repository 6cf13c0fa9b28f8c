/* Run by the build: `bake-icons LIST FOLDER SVG...` draws symbolic icons as 16-pixel PNGs in
 * FOLDER, and writes LIST, a resource file that names them.
 *
 * GTK prefers these to the SVGs at that size, and so need not load librsvg as the window opens.
 * Other sizes, and HiDPI screens, still get the SVGs. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#define SIZE 16

/* In a symbolic PNG, black stands for the colour of text. */
static void
blacken (GdkPixbuf *icon)
{
  guint length;
  guint8 *bytes = gdk_pixbuf_get_pixels_with_length (icon, &length);

  for (guint i = 0; i < length; i += 4)
    memset (bytes + i, 0, 3);
}

static gboolean
bake (const char *svg, const char *folder, GString *list, GError **error)
{
  g_autofree char *base = g_path_get_basename (svg);
  g_autofree char *name = g_strdup_printf ("%.*s.symbolic.png", (int) strcspn (base, "."), base);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GdkPixbuf) icon = gdk_pixbuf_new_from_file_at_size (svg, SIZE, SIZE, error);

  if (icon == NULL)
    return FALSE;
  blacken (icon);
  g_string_append_printf (list, "<file>%s</file>\n", name);
  return gdk_pixbuf_save (icon, path, "png", error, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) list = g_string_new (
      "<gresources><gresource prefix='/org/solstice/Solstice/icons/16x16/actions'>\n");
  g_autoptr (GError) error = NULL;

  g_return_val_if_fail (argc >= 3, EXIT_FAILURE);
  g_mkdir_with_parents (argv[2], 0777);
  for (int i = 3; i < argc && error == NULL; i++)
    bake (argv[i], argv[2], list, &error);
  g_string_append (list, "</gresource></gresources>\n");
  if (error == NULL && g_file_set_contents (argv[1], list->str, -1, &error))
    return EXIT_SUCCESS;
  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
