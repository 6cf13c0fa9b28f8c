/* solstice-cli play, typed at a terminal. */
#include "tests/support/support.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <stdlib.h>
#include <unistd.h>

/* Returns all that it printed, messages included. */
static char *
type_at_terminal (const char *typed)
{
  const int terminal = posix_openpt (O_RDWR | O_NOCTTY);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  char *printed = NULL;

  g_assert_no_errno (unlockpt (terminal));
  g_subprocess_launcher_take_stdin_fd (launcher, open (ptsname (terminal), O_RDONLY | O_NOCTTY));

  g_autoptr (GSubprocess) cli = g_subprocess_launcher_spawn (
      launcher, NULL, g_test_get_filename (G_TEST_BUILT, "solstice-cli", NULL), "play",
      sol_test_source ("scenarios/starter.xml"), NULL);
  g_assert_cmpint (write (terminal, typed, strlen (typed)), ==, (gssize) strlen (typed));
  g_assert_true (g_subprocess_communicate_utf8 (cli, NULL, NULL, &printed, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (cli));
  close (terminal);
  return printed;
}

static void
test_a_slip_costs_one_line (void)
{
  g_autofree char *printed = type_at_terminal ("mvoe\n Face East \n?\nnight\nquit\nnight\n");

  g_assert_nonnull (strstr (printed, "stdin:1:"));
  g_assert_nonnull (strstr (printed, "looking east"));
  g_assert_nonnull (strstr (printed, "He carries the Moon Ring."));
  g_assert_nonnull (strstr (printed, "  lord 1 "));
  g_assert_nonnull (strstr (printed, "Night 1 falls"));
  g_assert_null (strstr (printed, "Night 2 falls"));
}

int
main (int argc, char **argv)
{
  sol_test_init (&argc, &argv);
  g_test_add_func ("/keyboard/a-slip-costs-one-line", test_a_slip_costs_one_line);
  return g_test_run ();
}
