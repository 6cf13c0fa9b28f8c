/* CSV for spreadsheets. */
#pragma once

#include <glib.h>

/* Appends an author's text as one field, quoted, such that no spreadsheet runs it as a formula. */
void sol_csv_append_text (GString *csv, const char *text);
