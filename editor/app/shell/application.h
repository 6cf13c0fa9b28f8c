/* The application: its command line, its windows and what they have in common. */
#pragma once

#include <adwaita.h>

#define SOL_APP_ID "org.solstice.Solstice"

#define SOL_TYPE_APPLICATION (sol_application_get_type ())
G_DECLARE_FINAL_TYPE (SolApplication, sol_application, SOL, APPLICATION, AdwApplication)

SolApplication *sol_application_new (GApplicationFlags flags);
