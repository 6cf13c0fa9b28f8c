/* An empty libadwaita window of Solstice's size: the floor for its launch time and memory. */
#include <adwaita.h>

static void
activate (GtkApplication *application)
{
  gtk_window_present (
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1280,
                    "default-height", 800, "content",
                    g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL), NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("org.solstice.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
